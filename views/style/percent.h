// SPDX-License-Identifier: MIT
#pragma once

#include <QCoreApplication>

namespace parlour {

/// Such as "34%", rounded, and spaced as the player's language has it.
inline QString asPercent(double hundredths)
{
    return QCoreApplication::translate("Percent", "%1%").arg(qRound(hundredths));
}

} // namespace parlour
