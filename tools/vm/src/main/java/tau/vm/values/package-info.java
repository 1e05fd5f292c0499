/** How the VM's values are written: as Java would, or as Tau prints them. */
package tau.vm.values;
