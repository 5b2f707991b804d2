// A file of bytes with a position, which counts from 0.
#pragma once

#include "runtime/files/disk_file.hpp"

#include <memory>

namespace pano {

/// It can be both read and written, however it was opened.
class BinaryFile {
public:
    /// The mode is `read` or `create`.
    BinaryFile(const FilePath& path, DiskFile::Mode mode);

    std::uint64_t size() const { return file_->size(); }
    std::uint64_t position() const { return position_; }
    void move_to(std::uint64_t position) { position_ = position; }

    /// Fails, and stays where it is, if the file ends sooner. The bytes are valid until the next call.
    std::string_view read(std::size_t count);
    /// A gap between the old end and the position is filled with zeros.
    void write(std::string_view bytes);

private:
    std::unique_ptr<DiskFile> file_;
    bool is_writable_;
    std::uint64_t position_ = 0;
    /// Programs read byte by byte, so a block is fetched at a time.
    std::string block_;
    std::uint64_t block_position_ = 0;
};

} // namespace pano
