#include "runtime/sfml/sfml_windows.hpp"

#include "runtime/host/inbox.hpp"

#include <algorithm>
#include <exception>
#include <utility>

namespace pano {
namespace {

/// SFML unloads the driver with its last texture, and this one is never destroyed. A driver is slow to load
/// again, and Mesa's leaks as it goes.
void load_opengl() {
    [[maybe_unused]] static const sf::Texture* const volatile anchor = new sf::Texture;
}

} // namespace

// The program's thread

void SfmlWindows::leave_task(Task task) {
    {
        const std::scoped_lock lock(mutex_);
        tasks_.push_back(std::move(task));
    }
    wake_pipe_.wake();
}

void SfmlWindows::have_done(const Task& task) {
    bool is_done = false;
    std::exception_ptr failure;
    leave_task([&] {
        try {
            task();
        } catch (...) {
            failure = std::current_exception();
        }
        const std::scoped_lock lock(mutex_);
        is_done = true;
        task_done_.notify_one();
    });
    std::unique_lock lock(mutex_);
    task_done_.wait(lock, [&] { return is_done; });
    if (failure) {
        std::rethrow_exception(failure);
    }
}

void SfmlWindows::stop_serving() {
    is_stopping_ = true;
    wake_pipe_.wake();
}

std::optional<ScreenSize> SfmlWindows::connect() {
    std::optional<ScreenSize> screen;
    have_done([&] {
        server_ = XConnection::open();
        if (server_) {
            Screen* const x_screen = XDefaultScreenOfDisplay(server_->display());
            screen = {XWidthOfScreen(x_screen), XHeightOfScreen(x_screen)};
            largest_ = FormWindow::largest_size(*screen);
        }
    });
    return screen;
}

void SfmlWindows::open_window(int form, const WindowSettings& settings) {
    leave_task([this, form, settings] {
        if (is_connected() && !is_stopping_) {
            load_opengl();
        }
        if (is_connected() && !is_stopping_) {
            const ::Window owner = windows_.empty() ? server_->root() : windows_.front()->handle();
            windows_.push_back(std::make_unique<FormWindow>(*server_, form, settings, largest_, owner));
        }
    });
}

void SfmlWindows::change_window(int form, const WindowSettings& before, const WindowSettings& after) {
    leave_task([this, form, before, after] {
        if (FormWindow* const window = window_of(form)) {
            window->change(before, after);
        }
    });
}

void SfmlWindows::show_frame(int form, const Surface& frame) {
    {
        const std::scoped_lock lock(mutex_);
        NewestFrame& newest = frames_[form];
        const Rectangle shown = frame.bounds().intersected(Rectangle::of(largest_));
        if (shown == frame.bounds()) {
            newest.pixels = frame;
        } else {
            newest.pixels = frame.copy(shown);
        }
        newest.is_new = true;
    }
    wake_pipe_.wake();
}

void SfmlWindows::restack_window(int form, Stacking place) {
    leave_task([this, form, place] {
        if (FormWindow* const window = window_of(form)) {
            window->restack(place);
        }
    });
}

void SfmlWindows::close_window(int form) {
    {
        const std::scoped_lock lock(mutex_);
        frames_.erase(form);
    }
    leave_task([this, form] {
        if (!is_connected()) {
            return;
        }
        std::erase_if(windows_, [form](const auto& window) { return window->form() == form; });
        if (!windows_.empty()) {
            windows_.back()->take_keyboard();
        }
    });
}

Text SfmlWindows::clipboard_text() {
    Text text;
    have_done([&] { text = clipboard().text(); });
    return text;
}

void SfmlWindows::set_clipboard_text(TextView text) {
    have_done([&] { clipboard().set_text(text); });
}

std::optional<Surface> SfmlWindows::clipboard_bitmap() {
    std::optional<Surface> bitmap;
    have_done([&] { bitmap = clipboard().bitmap(); });
    return bitmap;
}

void SfmlWindows::set_clipboard_bitmap(const Surface& bitmap) {
    have_done([&] { clipboard().set_bitmap(bitmap); });
}

// The main thread

void SfmlWindows::serve(Inbox& inbox) {
    while (!is_stopping_) {
        do_tasks();
        if (is_connected()) {
            serve_display(inbox);
        }
        const bool has_events = is_connected() && XPending(server_->display()) > 0;
        if (server_ && server_->is_lost()) {
            abandon_display(inbox);
        }
        if (!has_events && !is_stopping_) {
            wake_pipe_.sleep(never, is_connected() ? XConnectionNumber(server_->display()) : -1);
        }
    }
    windows_.clear();
    clipboard_.reset();
    server_.reset();
}

void SfmlWindows::do_tasks() {
    std::vector<Task> tasks;
    {
        const std::scoped_lock lock(mutex_);
        tasks.swap(tasks_);
    }
    for (const Task& task : tasks) {
        task();
    }
}

void SfmlWindows::take_frames() {
    const std::scoped_lock lock(mutex_);
    // A frame may be meant for a window that a waiting task opens or resizes.
    if (!tasks_.empty()) {
        return;
    }
    for (auto& [form, newest] : frames_) {
        if (FormWindow* const window = window_of(form); window != nullptr && newest.is_new) {
            window->swap_frame(newest.pixels);
            newest.is_new = false;
        }
    }
}

void SfmlWindows::serve_display(Inbox& inbox) {
    while (XPending(server_->display()) > 0) {
        XEvent event{};
        XNextEvent(server_->display(), &event);
        dispatch(event, inbox);
    }
    take_frames();
    for (const auto& window : windows_) {
        window->catch_up(inbox);
    }
}

void SfmlWindows::dispatch(XEvent& event, Inbox& inbox) {
    if (event.type == MappingNotify) {
        XRefreshKeyboardMapping(&event.xmapping);
        return;
    }
    if (event.type == SelectionRequest) {
        clipboard().answer(event.xselectionrequest);
        return;
    }
    const auto window = std::find_if(windows_.begin(), windows_.end(), [&event](const auto& open) {
        return open->handle() == event.xany.window;
    });
    if (event.type == FocusOut || event.type == FocusIn) {
        keys_.forget_held_keys();
    }
    if (window == windows_.end()) {
        return;
    }
    if (event.type == KeyPress || event.type == KeyRelease) {
        keys_.translate(event.xkey, (*window)->form(), inbox);
    } else {
        (*window)->handle_event(event, inbox);
    }
}

/// The program ends as if its window had been closed, with its files and its recording whole.
void SfmlWindows::abandon_display(Inbox& inbox) {
    if (std::exchange(has_reported_loss_, true)) {
        return;
    }
    // SFML would end the process if it touched its own dead connection, so its objects are never destroyed.
    for (auto& window : windows_) {
        std::ignore = window.release();
    }
    windows_.clear();
    inbox.report_lost_display();
}

FormWindow* SfmlWindows::window_of(int form) const {
    const auto found = std::find_if(windows_.begin(), windows_.end(),
                                    [form](const auto& window) { return window->form() == form; });
    return found != windows_.end() ? found->get() : nullptr;
}

SharedClipboard& SfmlWindows::clipboard() {
    if (!clipboard_) {
        clipboard_ = std::make_unique<SharedClipboard>(*server_);
    }
    return *clipboard_;
}

} // namespace pano
