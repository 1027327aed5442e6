// spawn_loop PROGRAM INPUT...: the least that running a program on each input can cost.
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>

int main(int count, char** arguments) {
  for (int i = 2; i < count; ++i) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, arguments[i], O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    const std::array<char*, 2> command{arguments[1], nullptr};
    pid_t child = 0;
    int status = 0;
    if (posix_spawn(&child, command[0], &actions, nullptr, command.data(), environ) != 0 ||
        waitpid(child, &status, 0) < 0 || status != 0)
      return 1;
    posix_spawn_file_actions_destroy(&actions);
  }
  return 0;
}
