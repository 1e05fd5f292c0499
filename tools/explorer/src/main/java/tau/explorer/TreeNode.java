package tau.explorer;

/** A node of the tree. Its parent is an index in the list of nodes; its type may be empty. */
record TreeNode(String label, String detail, String type, int start, int end, int parent) {
  static final int NO_PARENT = -1;

  boolean isFunction(String name) {
    return label.equals("Func") && detail.equals(name);
  }
}
