// SPDX-License-Identifier: MIT
#include "app/gamepad/controls.h"

#include <cmath>

namespace parlour::gamepad {

// A direction is easier to keep than to enter, so that a stick on a border does not flutter.
Controls Stick::directionAt(QPointF tilt)
{
    const double reach = std::hypot(tilt.x(), tilt.y());
    Controls direction;
    if (reach > (m_direction ? 0.35 : 0.5)) {
        const auto lean = [&](Control control, double along) {
            direction.setFlag(control, along / reach > (m_direction & control ? 0.33 : 0.45));
        };
        lean(Control::Left, -tilt.x());
        lean(Control::Right, tilt.x());
        lean(Control::Up, -tilt.y());
        lean(Control::Down, tilt.y());
    }
    return m_direction = direction;
}

} // namespace parlour::gamepad
