import java.util.ArrayList;
import java.util.List;

/** The twin of nbody.tau. */
public class Nbody {
  record Vec(double x, double y, double z) {
    Vec add(Vec other) {
      return new Vec(x + other.x, y + other.y, z + other.z);
    }

    Vec scale(double k) {
      return new Vec(x * k, y * k, z * k);
    }

    double dot(Vec other) {
      return x * other.x + y * other.y + z * other.z;
    }
  }

  record Body(Vec at, Vec speed, double mass) {}

  static Vec pull(Vec at, Body other) {
    Vec way = other.at().add(at.scale(-1));
    double square = way.dot(way) + 0.01;
    return way.scale(other.mass() / (square * Math.sqrt(square)));
  }

  static List<Body> step(List<Body> bodies) {
    List<Body> moved = new ArrayList<>();
    for (Body body : bodies) {
      Vec force = new Vec(0, 0, 0);
      for (Body other : bodies) {
        force = force.add(pull(body.at(), other));
      }
      Vec faster = body.speed().add(force.scale(0.001));
      moved.add(new Body(body.at().add(faster.scale(0.001)), faster, body.mass()));
    }
    return moved;
  }

  public static void main(String[] args) {
    List<Body> bodies = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      bodies.add(new Body(new Vec(i, i * i % 5, i % 3), new Vec(0, 0.1 * i, 0), 1.0 + i));
    }
    for (int i = Integer.parseInt(args[0]); i > 0; i--) {
      bodies = step(bodies);
    }
    double sum = 0;
    for (Body body : bodies) {
      sum += body.at().dot(body.at());
    }
    System.out.println((long) sum);
  }
}
