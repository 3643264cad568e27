// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/preferences.h"

/// What the table may work out for the player. None shows anything that is hidden.
namespace parlour::dominoes::aids {

inline const Setting<bool> Fitting{"dominoes.showFitting", true};
inline const Setting<bool> Passes{"dominoes.showPasses", true};
inline const Setting<bool> Unseen{"dominoes.showUnseen", false};

} // namespace parlour::dominoes::aids
