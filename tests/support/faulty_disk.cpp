// SPDX-License-Identifier: MIT
#undef _FORTIFY_SOURCE // which has a pread64() of its own

#include "tests/support/faulty_disk.h"

#include <cerrno>
#include <sys/syscall.h>
#include <unistd.h>

using namespace parlour::test::faulty_disk;

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the library's are reserved
extern "C" int fsync(int file)
{
    if (beforeFlush)
        beforeFlush();
    return int(syscall(SYS_fsync, file));
}

extern "C" int fdatasync(int file)
{
    return fsync(file);
}

extern "C" ssize_t pread64(int file, void* buffer, size_t size, off64_t offset)
{
    if (badReads > 0 && goodReads-- <= 0) {
        --badReads;
        errno = EIO;
        return -1;
    }
    return syscall(SYS_pread64, file, buffer, size, offset);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
