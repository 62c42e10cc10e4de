package lab.instructor.sandbox;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Runs in a sandbox before any student's code does, and prints what it could do and should not. It
 * is copied there as one class file, so it uses the JDK alone and has no nested class.
 */
public final class SandboxProbe {
  private SandboxProbe() {}

  /** Takes a port of the grader's on this machine (0 for none), and then paths to keep from it. */
  public static void main(String[] args) throws IOException {
    Files.writeString(Path.of("own-file"), "The working folder must be writable.");
    if (Files.isWritable(Path.of("data"))) {
      System.out.println("it can change its data");
    }
    for (String secret : List.of(args).subList(1, args.length)) {
      if (Files.isReadable(Path.of(secret))) {
        System.out.println("it can read " + secret);
      }
    }
    if (!args[0].equals("0") && canConnect(Integer.parseInt(args[0]))) {
      System.out.println("it can use the network");
    }
  }

  private static boolean canConnect(int port) {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      return socket.isConnected();
    } catch (IOException refused) {
      return false;
    }
  }
}
