package lab.runner.cli;

/** A command that a handout leaves out. It is found as a service, so that nothing else names it. */
public interface ExtraCommand {}
