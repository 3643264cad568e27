// SPDX-License-Identifier: MIT
#include "views/shell/layer.h"

#include "views/shell/screen.h"

namespace parlour {

void Layer::close()
{
    m_screen.layers().close(this);
}

} // namespace parlour
