"""The simulated cabinet as a process of its own, which goes on when the service is killed."""
