// SPDX-License-Identifier: MIT
#pragma once

#include <QObject>

namespace parlour::platform {

/// While it exists, SIGTERM, SIGINT or SIGHUP ends the event loop, so that the program can save.
/// Its destructor then ends the process by that signal, as the sender expects: make it before
/// whatever saves as it is destroyed. The same signal sent again ends the process at once.
class OrderlyTermination : public QObject
{
public:
    OrderlyTermination();
    ~OrderlyTermination() override;
};

} // namespace parlour::platform
