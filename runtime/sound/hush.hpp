// Sound libraries print their troubles on standard error, which belongs to the program's own diagnostics.
#pragma once

namespace pano {

/// Throws away what is written on standard error while it exists.
class Hush {
public:
    Hush();
    Hush(const Hush&) = delete;
    Hush& operator=(const Hush&) = delete;
    ~Hush();

private:
    int saved_;
};

} // namespace pano
