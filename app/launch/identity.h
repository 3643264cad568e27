// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

namespace parlour {

/// Names the program to Qt. It may be called before there is an application object.
void setIdentity(const QString& program);

} // namespace parlour
