// SPDX-License-Identifier: MIT
#pragma once

#include "views/stage/animator.h"

namespace parlour {

/// A number that climbs to each higher value that it is given.
class Counter
{
public:
    Counter(Animator& animator, int value);

    int shown() const;
    /// A lower value is shown at once, and a higher one waits for start().
    void setValue(int value);
    void start();
    /// Shows the value at once.
    void finish();

private:
    Timeline m_timeline;
    int m_from;
    int m_to;
    int m_value;
};

} // namespace parlour
