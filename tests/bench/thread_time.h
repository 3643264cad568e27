// SPDX-License-Identifier: MIT
#pragma once

#include <ctime>

namespace parlour::test {

inline double millisecondsOn(clockid_t clock)
{
    timespec time{};
    clock_gettime(clock, &time);
    return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
}

/// The processor time that this thread has used, which other programs' load does not lengthen.
inline double threadMilliseconds()
{
    return millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
}

/// The same for all of this program's threads together.
inline double processMilliseconds()
{
    return millisecondsOn(CLOCK_PROCESS_CPUTIME_ID);
}

} // namespace parlour::test
