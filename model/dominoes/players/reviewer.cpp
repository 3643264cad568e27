// SPDX-License-Identifier: MIT
#include "model/dominoes/players/reviewer.h"

namespace parlour::dominoes {

/// A remark names a tile, so a hand that may yet be taken up gets none.
bool Reviewer::isDue(int position) const
{
    return !m_handsDone.contains(m_game.startOfHandAt(position)) && m_game.endOfHandAt(position);
}

void Reviewer::goOn()
{
    const int count = m_game.length() + 1;
    for (int ahead = 0; ahead < count && !isAtWork(); ++ahead) {
        const int position = (m_game.position() + ahead) % count;
        if (!isDue(position))
            continue;
        const int start = m_game.startOfHandAt(position);
        m_thinker.think(review(m_game.record(), start), [this, start](const Remarks& found) {
            m_handsDone.insert(start);
            m_remarks.insert(found.begin(), found.end());
            goOn();
            m_onProgress();
        });
    }
}

} // namespace parlour::dominoes
