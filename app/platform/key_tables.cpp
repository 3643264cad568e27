// SPDX-License-Identifier: MIT
#include "app/platform/key_tables.h"

namespace parlour::platform {

KeyTable xkbKeys()
{
    return {.code = KeyTable::Code::ScanCode,
            .main = {{10, "1234567890"}, {24, "QWERTYUIOP"}, {38, "ASDFGHJKL"}, {52, "ZXCVBNM,"}},
            .keypad = {{79, "789"}, {83, "456"}, {87, "1230"}}};
}

// The arrows and the keys above them have the keypad's codes too, but Qt adds a high bit to those.
KeyTable windowsKeys()
{
    return {.code = KeyTable::Code::ScanCode,
            .main = {{2, "1234567890"}, {16, "QWERTYUIOP"}, {30, "ASDFGHJKL"}, {44, "ZXCVBNM,"}},
            .keypad = {{71, "789"}, {75, "456"}, {79, "1230"}}};
}

// macOS has no scan codes. Its virtual keys, the kVK_ANSI constants, stand for places instead.
KeyTable macKeys()
{
    return {.code = KeyTable::Code::VirtualKey,
            .main = {{0x00, "ASDFHGZXCV"},
                     {0x0B, "BQWERYT123465"},
                     {0x19, "97"},
                     {0x1C, "80"},
                     {0x1F, "OU"},
                     {0x22, "IP"},
                     {0x25, "LJ"},
                     {0x28, "K"},
                     {0x2B, ","},
                     {0x2D, "NM"}},
            .keypad = {{0x52, "01234567"}, {0x5B, "89"}}};
}

KeyTable nativeKeys()
{
#if defined(Q_OS_WIN)
    return windowsKeys();
#elif defined(Q_OS_MACOS)
    return macKeys();
#else
    return xkbKeys();
#endif
}

} // namespace parlour::platform
