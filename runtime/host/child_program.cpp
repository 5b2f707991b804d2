#include "runtime/host/child_program.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>

namespace pano {
namespace {

pid_t spawn(std::vector<std::string>& words, const std::filesystem::path& folder, ChildProgram::Tie tie) {
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words) {
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);

    const bool is_independent = tie == ChildProgram::Tie::independent;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    if (is_independent) {
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    }

    // The child would inherit the signals that we ignore.
    sigset_t restored;
    sigemptyset(&restored);
    sigaddset(&restored, SIGPIPE);
    sigaddset(&restored, SIGXFSZ);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &restored);
    posix_spawnattr_setflags(&attributes, is_independent ? POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSID
                                                         : POSIX_SPAWN_SETSIGDEF);

    pid_t child = 0;
    const int error = posix_spawnp(&child, arguments[0], &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw std::system_error(error, std::generic_category());
    }
    return child;
}

} // namespace

ChildProgram::ChildProgram(std::vector<std::string> words, const std::filesystem::path& folder, Tie tie) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw std::system_error(errno, std::generic_category());
    }
    try {
        // The thread also keeps a child that nobody awaits from lingering in the table of processes.
        std::thread([child = spawn(words, folder, tie), write_end = ends[1]] {
            while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
            }
            close(write_end);
        }).detach();
    } catch (...) {
        close(ends[0]);
        close(ends[1]);
        throw;
    }
    end_signal_ = ends[0];
}

ChildProgram::~ChildProgram() {
    close(end_signal_);
}

} // namespace pano
