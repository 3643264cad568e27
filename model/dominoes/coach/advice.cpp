// SPDX-License-Identifier: MIT
#include "model/dominoes/coach/advice.h"

#include "model/dominoes/coach/reason_words.h"

namespace parlour::dominoes {

Advice advise(const Observation& seen, const Setup& seating, const std::stop_token& stop)
{
    const Move move = moveBy(Player::Expert, seen, Random(0), stop);
    return {move, ReasonWords(seen, seating).meritOfBest(move)};
}

} // namespace parlour::dominoes
