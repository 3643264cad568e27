// SPDX-License-Identifier: MIT
#include "views/shell/layer.h"

#include "views/shell/screen.h"

namespace parlour {

void Layer::close()
{
    m_screen.layers().close(this);
}

bool Layer::isOpen() const
{
    return m_screen.layers().all().contains(this);
}

} // namespace parlour
