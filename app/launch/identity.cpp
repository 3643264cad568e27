// SPDX-License-Identifier: MIT
#include "app/launch/identity.h"

#include <QCoreApplication>

namespace parlour {

void setIdentity(const QString& program)
{
    QCoreApplication::setApplicationName(program);
    QCoreApplication::setApplicationVersion(PARLOUR_VERSION);
}

} // namespace parlour
