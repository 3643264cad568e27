// SPDX-License-Identifier: MIT
#pragma once

#include <ctime>

namespace parlour::test {

/// The processor time that this thread has used, which other programs' load does not lengthen.
inline double threadMilliseconds()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
}

} // namespace parlour::test
