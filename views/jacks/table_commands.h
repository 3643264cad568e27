// SPDX-License-Identifier: MIT
#pragma once

#include "views/jacks/table_layer.h"

namespace parlour::jacks {

/// The commands of Jacks' table, as they stand now.
class JacksCommands
{
    Q_DECLARE_TR_FUNCTIONS(JacksCommands)

public:
    explicit JacksCommands(JacksTableLayer& table);

    Commands all() const;
    Command fire() const;
    Command lowBounce() const;
    Command parRoute() const;

private:
    Commands moving() const;
    Commands puzzle() const;
    Command practise() const;
    Command scores() const;

    JacksTableLayer& m_table;
    GameScreen& m_screen;
    Session& m_session;
    const State& m_state;
};

} // namespace parlour::jacks
