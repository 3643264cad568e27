// SPDX-License-Identifier: MIT
#pragma once

#include <QRect>

namespace parlour {

/// An item that saves those under it from painting what it hides. Qt's own opaqueArea() will not
/// do, because a pixmap item counts its clear pixels in.
class Solid
{
public:
    virtual ~Solid() = default;
    /// A part of the scene where nothing shows through it. It may be empty.
    virtual QRect solidArea() const = 0;
};

} // namespace parlour
