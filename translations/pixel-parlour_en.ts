<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Backup</name>
    <message numerus="yes">
        <source>Exported %Ln game(s) to %1.</source>
        <translation>
            <numerusform>Exported %Ln game to %1.</numerusform>
            <numerusform>Exported %Ln games to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln game(s) that cannot be read.</source>
        <translation>
            <numerusform>Left out %Ln game that cannot be read.</numerusform>
            <numerusform>Left out %Ln games that cannot be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s) to your history.</source>
        <translation>
            <numerusform>Added %Ln game to your history.</numerusform>
            <numerusform>Added %Ln games to your history.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It already had %Ln game(s) from this file.</source>
        <translation>
            <numerusform>It already had %Ln game from this file.</numerusform>
            <numerusform>It already had %Ln games from this file.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln line(s) that cannot be used (%1).</source>
        <translation>
            <numerusform>Skipped %Ln line that cannot be used (%1).</numerusform>
            <numerusform>Skipped %Ln lines that cannot be used (%1).</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>Better: %n step(s)</source>
        <translation>
            <numerusform>Better: %n step</numerusform>
            <numerusform>Better: %n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played: %n step(s)</source>
        <translation>
            <numerusform>Played: %n step</numerusform>
            <numerusform>Played: %n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You: %n step(s)</source>
        <translation>
            <numerusform>You: %n step</numerusform>
            <numerusform>You: %n steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardPainter</name>
    <message numerus="yes">
        <source>Column %1, under %n card(s)</source>
        <translation>
            <numerusform>Column %1, under %n card</numerusform>
            <numerusform>Column %1, under %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s), face down</source>
        <translation>
            <numerusform>%n card, face down</numerusform>
            <numerusform>%n cards, face down</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardText</name>
    <message numerus="yes">
        <source>it may have %n card(s) at most, not %1</source>
        <translation>
            <numerusform>it may have %n card at most, not %1</numerusform>
            <numerusform>it may have %n cards at most, not %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n mistake</numerusform>
            <numerusform>%n mistakes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CornerPanels</name>
    <message numerus="yes">
        <source>Boneyard: %n tile(s)</source>
        <translation>
            <numerusform>Boneyard: %n tile</numerusform>
            <numerusform>Boneyard: %n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unseen tile(s) with a %1</source>
        <translation>
            <numerusform>%n unseen tile with a %1</numerusform>
            <numerusform>%n unseen tiles with a %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DailyWords</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DominoesIllustrations</name>
    <message numerus="yes">
        <source>You have %n point(s)</source>
        <translation>
            <numerusform>You have %n point</numerusform>
            <numerusform>You have %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The winner scores %n point(s)</source>
        <translation>
            <numerusform>The winner scores %n point</numerusform>
            <numerusform>The winner scores %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DominoesReasons</name>
    <message numerus="yes">
        <source>It leaves ends that %n of your tiles fit</source>
        <translation>
            <numerusform>It leaves ends that %n of your tiles fits</numerusform>
            <numerusform>It leaves ends that %n of your tiles fit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gets rid of %n pip(s)</source>
        <translation>
            <numerusform>It gets rid of %n pip</numerusform>
            <numerusform>It gets rid of %n pips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No simple rule shows it, but in trial games %1 did about %n point(s) better than %2.</source>
        <translation>
            <numerusform>No simple rule shows it, but in trial games %1 did about %n point better than %2.</numerusform>
            <numerusform>No simple rule shows it, but in trial games %1 did about %n points better than %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %2, %n tile(s) that %3 may have would fit. %1 cuts that to %4, so %3 is more likely to be stuck.</source>
        <translation>
            <numerusform>After %2, %n tile that %3 may have would fit. %1 cuts that to %4, so %3 is more likely to be stuck.</numerusform>
            <numerusform>After %2, %n tiles that %3 may have would fit. %1 cuts that to %4, so %3 is more likely to be stuck.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %1 nobody can play, so the fewest pips win. With %n pip(s) left, that was your best chance.</source>
        <translation>
            <numerusform>After %1 nobody can play, so the fewest pips win. With %n pip left, that was your best chance.</numerusform>
            <numerusform>After %1 nobody can play, so the fewest pips win. With %n pips left, that was your best chance.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %2 nobody can play, and you still hold %n pip(s). %1 leaves an end open.</source>
        <translation>
            <numerusform>After %2 nobody can play, and you still hold %n pip. %1 leaves an end open.</numerusform>
            <numerusform>After %2 nobody can play, and you still hold %n pips. %1 leaves an end open.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %2, none of your tiles fits, so you may be stuck next turn. After %1, you have %n that would.</source>
        <translation>
            <numerusform>After %2, none of your tiles fits, so you may be stuck next turn. After %1, you have %n that fits.</numerusform>
            <numerusform>After %2, none of your tiles fits, so you may be stuck next turn. After %1, you have %n that fit.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DominoesRulePages</name>
    <message numerus="yes">
        <source>Only one side can have points. If the other side wins a hand, both go back to nothing, and the next hand begins as the first one did. So you must win %n hand(s) in a row.</source>
        <translation>
            <numerusform>Only one side can have points. If the other side wins a hand, both go back to nothing, and the next hand begins as the first one did. So you must win %n hand in a row.</numerusform>
            <numerusform>Only one side can have points. If the other side wins a hand, both go back to nothing, and the next hand begins as the first one did. So you must win %n hands in a row.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DominoesUi</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) laid</source>
        <translation>
            <numerusform>%n tile laid</numerusform>
            <numerusform>%n tiles laid</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DominoesWords</name>
    <message numerus="yes">
        <source>%n pip(s)</source>
        <translation>
            <numerusform>%n pip</numerusform>
            <numerusform>%n pips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The boneyard has %n tile(s)</source>
        <translation>
            <numerusform>The boneyard has %n tile</numerusform>
            <numerusform>The boneyard has %n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n tile(s)</source>
        <translation>
            <numerusform>%1 holds %n tile</numerusform>
            <numerusform>%1 holds %n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) for %1</source>
        <translation>
            <numerusform>%n point for %1</numerusform>
            <numerusform>%n points for %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 laid %2, but %n point(s) would go past %3, so none count</source>
        <translation>
            <numerusform>%1 laid %2, but %n point would go past %3, so it does not count</numerusform>
            <numerusform>%1 laid %2, but %n points would go past %3, so none count</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exactly %n point(s) to go for %1</source>
        <translation>
            <numerusform>Exactly %n point to go for %1</numerusform>
            <numerusform>Exactly %n points to go for %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hand(s) won so far by %1</source>
        <translation>
            <numerusform>%n hand won so far by %1</numerusform>
            <numerusform>%n hands won so far by %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameUi</name>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GolfAnalyst</name>
    <message numerus="yes">
        <source>Nobody could win this deal. The best play leaves %n card(s).</source>
        <translation>
            <numerusform>Nobody could win this deal. The best play leaves %n card.</numerusform>
            <numerusform>Nobody could win this deal. The best play leaves %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This stock allowed a win with %n card(s) to spare, if you had known its order.</source>
        <translation>
            <numerusform>This stock allowed a win with %n card to spare, if you had known its order.</numerusform>
            <numerusform>This stock allowed a win with %n cards to spare, if you had known its order.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GolfCourseWords</name>
    <message numerus="yes">
        <source>For par, leave at most %n card(s).</source>
        <translation>
            <numerusform>For par, leave at most %n card.</numerusform>
            <numerusform>For par, leave at most %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n point(s) too many for bronze.</source>
        <translation>
            <numerusform>That is %n point too many for bronze.</numerusform>
            <numerusform>That is %n points too many for bronze.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n point(s) too many for silver.</source>
        <translation>
            <numerusform>That is %n point too many for silver.</numerusform>
            <numerusform>That is %n points too many for silver.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n point(s) too many for gold.</source>
        <translation>
            <numerusform>That is %n point too many for gold.</numerusform>
            <numerusform>That is %n points too many for gold.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For par, clear the hole with %n card(s) still in the stock.</source>
        <translation>
            <numerusform>For par, clear the hole with %n card still in the stock.</numerusform>
            <numerusform>For par, clear the hole with %n cards still in the stock.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GolfHint</name>
    <message numerus="yes">
        <source>Play %n card(s), then turn the stock</source>
        <translation>
            <numerusform>Play %n card, then turn the stock</numerusform>
            <numerusform>Play %n cards, then turn the stock</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play the %n card(s) with a ribbon</source>
        <translation>
            <numerusform>Play the %n card with a ribbon</numerusform>
            <numerusform>Play the %n cards with a ribbon</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GolfRemarks</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On average that saves %n card(s).</source>
        <translation>
            <numerusform>On average that saves %n card.</numerusform>
            <numerusform>On average that saves %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That gets rid of %n card(s) without using up the stock.</source>
        <translation>
            <numerusform>That gets rid of %n card without using up the stock.</numerusform>
            <numerusform>That gets rid of %n cards without using up the stock.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That gets rid of the %1 while you can. Later it has only %n card(s) to go on.</source>
        <translation>
            <numerusform>That gets rid of the %1 while you can. Later it has only %n card to go on.</numerusform>
            <numerusform>That gets rid of the %1 while you can. Later it has only %n cards to go on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That uncovers the %1, which must be ready early: it has only %n card(s) left to go on.</source>
        <translation>
            <numerusform>That uncovers the %1, which must be ready early: it has only %n card left to go on.</numerusform>
            <numerusform>That uncovers the %1, which must be ready early: it has only %n cards left to go on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That still gets rid of %n card(s).</source>
        <translation>
            <numerusform>That still gets rid of %n card.</numerusform>
            <numerusform>That still gets rid of %n cards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GolfWords</name>
    <message numerus="yes">
        <source>%n card(s) in the stock</source>
        <translation>
            <numerusform>%n card in the stock</numerusform>
            <numerusform>%n cards in the stock</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>%n card left</numerusform>
            <numerusform>%n cards left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) to spare</source>
        <translation>
            <numerusform>%n card to spare</numerusform>
            <numerusform>%n cards to spare</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryFile</name>
    <message numerus="yes">
        <source>Your history was damaged. %Ln game(s) were rescued. The old file is kept as %1.</source>
        <translation>
            <numerusform>Your history was damaged. %Ln game was rescued. The old file is kept as %1.</numerusform>
            <numerusform>Your history was damaged. %Ln games were rescued. The old file is kept as %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HouseWords</name>
    <message numerus="yes">
        <source>Each player is dealt %n tile(s)</source>
        <translation>
            <numerusform>Each player is dealt %n tile</numerusform>
            <numerusform>Each player is dealt %n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A last tile that fits both ends, a capicúa, adds %n point(s)</source>
        <translation>
            <numerusform>A last tile that fits both ends, a capicúa, adds %n point</numerusform>
            <numerusform>A last tile that fits both ends, a capicúa, adds %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JacksAnalyst</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JacksRemarks</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You waited on the ring, but still needed %n jack(s). Count them as you go, and turn back only when you have them all.</source>
        <translation>
            <numerusform>You waited on the ring, but still needed %n jack. Count them as you go, and turn back only when you have them all.</numerusform>
            <numerusform>You waited on the ring, but still needed %n jacks. Count them as you go, and turn back only when you have them all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ball landed before you were back. The shortest route has %n step(s).</source>
        <translation>
            <numerusform>The ball landed before you were back. The shortest route has %n step.</numerusform>
            <numerusform>The ball landed before you were back. The shortest route has %n steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took the shortest route: %n step(s).</source>
        <translation>
            <numerusform>You took the shortest route: %n step.</numerusform>
            <numerusform>You took the shortest route: %n steps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JacksReport</name>
    <message numerus="yes">
        <source>While the ball is up, pick up %n jack(s) and get back to the ring.</source>
        <translation>
            <numerusform>While the ball is up, pick up %n jack and get back to the ring.</numerusform>
            <numerusform>While the ball is up, pick up %n jacks and get back to the ring.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ball came down at the other ring before you got there with %n jack(s).</source>
        <translation>
            <numerusform>The ball came down at the other ring before you got there with %n jack.</numerusform>
            <numerusform>The ball came down at the other ring before you got there with %n jacks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You needed only %n jack(s) before the pat.</source>
        <translation>
            <numerusform>You needed only %n jack before the pat.</numerusform>
            <numerusform>You needed only %n jacks before the pat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer needed %n jack(s) and had %1.</source>
        <translation>
            <numerusform>The computer needed %n jack and had %1.</numerusform>
            <numerusform>The computer needed %n jacks and had %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You needed %n jack(s) and had %1.</source>
        <translation>
            <numerusform>You needed %n jack and had %1.</numerusform>
            <numerusform>You needed %n jacks and had %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Now %1: pick up %n jack(s).</source>
        <translation>
            <numerusform>Now %1: pick up %n jack.</numerusform>
            <numerusform>Now %1: pick up %n jacks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Now %1: clear the floor, %n at a time.</source>
        <translation>
            <numerusform>Now %1: clear the floor, %n at a time.</numerusform>
            <numerusform>Now %1: clear the floor, %n at a time.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n ball(s) left.</source>
        <translation>
            <numerusform>You have %n ball left.</numerusform>
            <numerusform>You have %n balls left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ball bounces by itself in %n second(s)</source>
        <translation>
            <numerusform>The ball bounces by itself in %n second</numerusform>
            <numerusform>The ball bounces by itself in %n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You scored %Ln point(s) and reached stage %1 of lap %2.</source>
        <translation>
            <numerusform>You scored %Ln point and reached stage %1 of lap %2.</numerusform>
            <numerusform>You scored %Ln points and reached stage %1 of lap %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That costs %Ln point(s).</source>
        <translation>
            <numerusform>That costs %Ln point.</numerusform>
            <numerusform>That costs %Ln points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JacksRules</name>
    <message numerus="yes">
        <source>Pick up %n jack(s)</source>
        <translation>
            <numerusform>Pick up %n jack</numerusform>
            <numerusform>Pick up %n jacks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JacksWords</name>
    <message numerus="yes">
        <source>%n step(s) left</source>
        <translation>
            <numerusform>%n step left</numerusform>
            <numerusform>%n steps left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>%n miss</numerusform>
            <numerusform>%n misses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shortest: %n step(s)</source>
        <translation>
            <numerusform>Shortest: %n step</numerusform>
            <numerusform>Shortest: %n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Plan a route to %n jack(s) and back</source>
        <translation>
            <numerusform>Plan a route to %n jack and back</numerusform>
            <numerusform>Plan a route to %n jacks and back</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n jack(s) to the basket</source>
        <translation>
            <numerusform>Take %n jack to the basket</numerusform>
            <numerusform>Take %n jacks to the basket</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Carry %n jack(s) to the pen, one at a time</source>
        <translation>
            <numerusform>Carry %n jack to the pen</numerusform>
            <numerusform>Carry %n jacks to the pen, one at a time</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n jack(s) round the ring</source>
        <translation>
            <numerusform>Take %n jack round the ring</numerusform>
            <numerusform>Take %n jacks round the ring</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n jack(s), pat the ball, and take %1 more</source>
        <translation>
            <numerusform>Take %n jack, pat the ball, and take %1 more</numerusform>
            <numerusform>Take %n jacks, pat the ball, and take %1 more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick up %n jack(s)</source>
        <translation>
            <numerusform>Pick up %n jack</numerusform>
            <numerusform>Pick up %n jacks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ball(s) left</source>
        <translation>
            <numerusform>%n ball left</numerusform>
            <numerusform>%n balls left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PastGameRow</name>
    <message numerus="yes">
        <source>%1 after %n hole(s)</source>
        <translation>
            <numerusform>%1 after %n hole</numerusform>
            <numerusform>%1 after %n holes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message numerus="yes">
        <source>The last play is worth %n point(s), which would go past %1, so none count</source>
        <translation>
            <numerusform>The last play is worth %n point, which would go past %1, so none count</numerusform>
            <numerusform>The last play is worth %n points, which would go past %1, so none count</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The other side had %n point(s), so the score goes back to nothing</source>
        <translation>
            <numerusform>The other side had %n point, so the score goes back to nothing</numerusform>
            <numerusform>The other side had %n points, so the score goes back to nothing</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message numerus="yes">
        <source>%n step(s): too far</source>
        <translation>
            <numerusform>%n step: too far</numerusform>
            <numerusform>%n steps: too far</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreboardText</name>
    <message numerus="yes">
        <source>Win %n hand(s) in a row</source>
        <translation>
            <numerusform>Win %n hand in a row</numerusform>
            <numerusform>Win %n hands in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SeatPainter</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n tile</numerusform>
            <numerusform>%n tiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message numerus="yes">
        <source>Left out %Ln game(s) that cannot join the history just now.</source>
        <translation>
            <numerusform>Left out %Ln game that cannot join the history just now.</numerusform>
            <numerusform>Left out %Ln games that cannot join the history just now.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrendChart</name>
    <message numerus="yes">
        <source>Last %n game(s): %1. Before that: %2.</source>
        <translation>
            <numerusform>Last %n game: %1. Before that: %2.</numerusform>
            <numerusform>Last %n games: %1. Before that: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A trend needs %n more game(s).</source>
        <translation>
            <numerusform>Play %n more game to see a trend.</numerusform>
            <numerusform>Play %n more games to see a trend.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::CalendarPage</name>
    <message numerus="yes">
        <source>Your longest streak is %n day(s).</source>
        <translation>
            <numerusform>Your longest streak is %n day.</numerusform>
            <numerusform>Your longest streak is %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::OccasionNews</name>
    <message numerus="yes">
        <source>You have played %n day(s) in a row.</source>
        <translation>
            <numerusform>You have played %n day in a row.</numerusform>
            <numerusform>You have played %n days in a row.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::TodayStrip</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>%n medal</numerusform>
            <numerusform>%n medals</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::golf::GolfChooser</name>
    <message numerus="yes">
        <source>Par is %n point(s)</source>
        <translation>
            <numerusform>Par is %n point</numerusform>
            <numerusform>Par is %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::golf::GolfGame</name>
    <message numerus="yes">
        <source>This board is in mid-game, with %n card(s) gone.</source>
        <translation>
            <numerusform>This board is in mid-game, with %n card gone.</numerusform>
            <numerusform>This board is in mid-game, with %n cards gone.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::golf::GolfNarrator</name>
    <message numerus="yes">
        <source>Played the %1: %n in a row!</source>
        <translation>
            <numerusform>Played the %1: %n in a row!</numerusform>
            <numerusform>Played the %1: %n in a row!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took back %n move(s). From here the deal can be won.</source>
        <translation>
            <numerusform>Took back %n move. From here the deal can be won.</numerusform>
            <numerusform>Took back %n moves. From here the deal can be won.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::golf::GolfTableLayer</name>
    <message numerus="yes">
        <source>This game starts with %n card(s) already played.</source>
        <translation>
            <numerusform>This game starts with %n card already played.</numerusform>
            <numerusform>This game starts with %n cards already played.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) already played</source>
        <translation>
            <numerusform>%n card already played</numerusform>
            <numerusform>%n cards already played</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::progress::GamesLayer</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::progress::ResultNews</name>
    <message numerus="yes">
        <source>%n win(s) in a row, your most so far!</source>
        <translation>
            <numerusform>%n win in a row, your most so far!</numerusform>
            <numerusform>%n wins in a row, your most so far!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row!</source>
        <translation>
            <numerusform>%n win in a row!</numerusform>
            <numerusform>%n wins in a row!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new medal(s) on your shelf!</source>
        <translation>
            <numerusform>%n new medal on your shelf!</numerusform>
            <numerusform>%n new medals on your shelf!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::progress::ShelfLayer</name>
    <message numerus="yes">
        <source>You have earned %L1 of %Ln medal(s).</source>
        <translation>
            <numerusform>You have earned %L1 of %Ln medal.</numerusform>
            <numerusform>You have earned %L1 of %Ln medals.</numerusform>
        </translation>
    </message>
</context>
</TS>
