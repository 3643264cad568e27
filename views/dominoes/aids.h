// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/preferences.h"

/// What the table may work out or do for the player. None shows anything that is hidden.
namespace parlour::dominoes::aids {

inline const Setting<bool> Fitting{"dominoes.showFitting", true};
inline const Setting<bool> Passes{"dominoes.showPasses", true};
inline const Setting<bool> Unseen{"dominoes.showUnseen", false};
inline const Setting<bool> Automatic{"dominoes.drawAndPassAutomatically", false};

} // namespace parlour::dominoes::aids
