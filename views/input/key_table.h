// SPDX-License-Identifier: MIT
#pragma once

#include <QList>

#include <string_view>

namespace parlour {

/// How a system numbers the places on a keyboard. With an empty table, keys have no places.
struct KeyTable {
    /// Which of a QKeyEvent's native numbers tells the place.
    enum class Code { ScanCode, VirtualKey };

    /// Keys with consecutive codes, named by what a US keyboard has there.
    struct Run {
        quint32 firstCode;
        std::string_view keys;
    };

    Code code = Code::ScanCode;
    QList<Run> main;
    QList<Run> keypad;
};

} // namespace parlour
