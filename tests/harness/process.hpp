// Runs `pano`, or another program, as a user would: in its own process.
//
//     const ScratchFolder folder;
//     const Outcome outcome = run_pano({"-e", "print 1"}, {.folder = folder.path()});
#pragma once

#include "tests/harness/folders.hpp"

#include <functional>
#include <string>
#include <vector>

namespace pano::harness {

struct Launch {
    /// The current folder. By default, an empty one.
    std::filesystem::path folder;
    std::string input;
    /// Each is `NAME=VALUE`. Without them the locale is English, and there is no display and no sound.
    std::vector<std::string> environment;
    /// The path of a terminal that takes the place of all three standard streams.
    std::string terminal;
};

struct Outcome {
    /// The exit status, or minus the signal that killed the process.
    int status = 0;
    std::string out;
    std::string err;
};

/// Polls until the condition holds. False after a delay that only a hang can reach, however busy the machine.
bool eventually(const std::function<bool()>& condition);

/// A running program. If it outlives this object, it is killed.
class Process {
public:
    /// The first word is looked up in PATH. The status is 127 if it is not found.
    explicit Process(std::vector<std::string> command, const Launch& launch = {});
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    int id() const { return id_; }
    bool is_running();
    void send_signal(int signal);
    /// What it has written so far.
    std::string out() const { return streams_.read("out"); }
    std::string err() const { return streams_.read("err"); }
    /// Waits for its end, and kills it if it hangs.
    Outcome finish();

private:
    ScratchFolder streams_;
    int id_ = 0;
    int status_ = 0;
    bool has_ended_ = false;
};

/// The command that starts `pano` with these arguments.
std::vector<std::string> pano_command(std::vector<std::string> arguments);
Outcome run_pano(std::vector<std::string> arguments, const Launch& launch = {});

} // namespace pano::harness
