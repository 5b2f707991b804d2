#include "runtime/host/process.hpp"

#include "runtime/support/limits.hpp"

#include <pthread.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <exception>
#include <system_error>

namespace pano {
namespace {

/// While it exists, Ctrl+C goes to an inbox and a closed pipe or an overlong file is a failed write.
class Signals {
public:
    explicit Signals(Inbox& inbox) : inbox_(inbox) {
        current = this;
        struct sigaction action {};
        action.sa_handler = on_interrupt;
        action.sa_flags = SA_RESTART;
        sigaction(SIGINT, &action, &earlier_action_);
        std::signal(SIGPIPE, SIG_IGN);
        std::signal(SIGXFSZ, SIG_IGN);
    }
    Signals(const Signals&) = delete;
    Signals& operator=(const Signals&) = delete;
    ~Signals() {
        sigaction(SIGINT, &earlier_action_, nullptr);
        current = nullptr;
    }

private:
    static void on_interrupt(int) {
        const int saved_errno = errno;
        if (Signals* const signals = current) {
            signals->interrupt();
        }
        errno = saved_errno;
    }

    /// When a Ctrl+C has gone unanswered for a while, the next one does not ask.
    void interrupt() {
        const auto now = std::chrono::steady_clock::now();
        if (!inbox_.is_interrupted()) {
            asked_at_ = now;
        } else if (now - asked_at_.load() > std::chrono::seconds(1)) {
            _exit(128 + SIGINT);
        }
        inbox_.interrupt();
    }

    static inline std::atomic<Signals*> current = nullptr;

    Inbox& inbox_;
    std::atomic<std::chrono::steady_clock::time_point> asked_at_{std::chrono::steady_clock::now()};
    struct sigaction earlier_action_ {};
};

#ifdef PANO_SANITIZED
/// The address sanitizer cannot follow an exception through more. Calls then run out of stack sooner.
constexpr std::size_t program_stack_bytes = 64'000'000;
#else
constexpr std::size_t program_stack_bytes = limits::stack_bytes;
#endif

/// std::thread cannot choose the size of its stack.
pthread_t start_with_large_stack(std::function<void()>& work) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, program_stack_bytes);
    const auto run = [](void* function) -> void* {
        (*static_cast<std::function<void()>*>(function))();
        return nullptr;
    };
    pthread_t thread{};
    const int error = pthread_create(&thread, &attributes, run, &work);
    pthread_attr_destroy(&attributes);
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), "no memory for the program's stack");
    }
    return thread;
}

} // namespace

int run_with_host(HostOptions options, Streams& streams, Devices devices,
                  const std::function<int(Host&)>& program) {
    Host host(std::move(options), streams, devices);
    streams.watch(host.inbox());
    const Signals signals(host.inbox());

    int status = 0;
    std::exception_ptr failure;
    std::function<void()> work = [&] {
        try {
            status = program(host);
        } catch (...) {
            failure = std::current_exception();
        }
        host.terminal().write_error({}); // Which flushes the output and cannot throw.
        if (devices.windows != nullptr) {
            devices.windows->stop_serving();
        }
    };
    const pthread_t thread = start_with_large_stack(work);
    if (devices.windows != nullptr) {
        devices.windows->serve(host.inbox());
    }
    pthread_join(thread, nullptr);
    if (failure) {
        std::rethrow_exception(failure);
    }
    return status;
}

} // namespace pano
