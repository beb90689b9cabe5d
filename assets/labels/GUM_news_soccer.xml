<document>
  <sentences docid="GUM_news_soccer">
    <amr id="GUM_news_soccer-1" order="1" />
    <amr id="GUM_news_soccer-2" order="2" />
    <amr id="GUM_news_soccer-3" order="3" />
    <amr id="GUM_news_soccer-4" order="4" />
    <amr id="GUM_news_soccer-5" order="5" />
    <amr id="GUM_news_soccer-6" order="6" />
    <amr id="GUM_news_soccer-7" order="7" />
    <amr id="GUM_news_soccer-8" order="8" />
    <amr id="GUM_news_soccer-9" order="9" />
    <amr id="GUM_news_soccer-10" order="10" />
    <amr id="GUM_news_soccer-11" order="11" />
    <amr id="GUM_news_soccer-12" order="12" />
    <amr id="GUM_news_soccer-13" order="13" />
    <amr id="GUM_news_soccer-14" order="14" />
    <amr id="GUM_news_soccer-15" order="15" />
    <amr id="GUM_news_soccer-16" order="16" />
    <amr id="GUM_news_soccer-17" order="17" />
    <amr id="GUM_news_soccer-18" order="18" />
    <amr id="GUM_news_soccer-19" order="19" />
    <amr id="GUM_news_soccer-20" order="20" />
    <amr id="GUM_news_soccer-21" order="21" />
    <amr id="GUM_news_soccer-22" order="22" />
    <amr id="GUM_news_soccer-23" order="23" />
    <amr id="GUM_news_soccer-24" order="24" />
    <amr id="GUM_news_soccer-25" order="25" />
    <amr id="GUM_news_soccer-26" order="26" />
    <amr id="GUM_news_soccer-27" order="27" />
    <amr id="GUM_news_soccer-28" order="28" />
    <amr id="GUM_news_soccer-29" order="29" />
    <amr id="GUM_news_soccer-30" order="30" />
    <amr id="GUM_news_soccer-31" order="31" />
    <amr id="GUM_news_soccer-32" order="32" />
    <amr id="GUM_news_soccer-33" order="33" />
    <amr id="GUM_news_soccer-34" order="34" />
    <amr id="GUM_news_soccer-35" order="35" />
    <amr id="GUM_news_soccer-36" order="36" />
    <amr id="GUM_news_soccer-37" order="37" />
    <amr id="GUM_news_soccer-38" order="38" />
    <amr id="GUM_news_soccer-39" order="39" />
    <amr id="GUM_news_soccer-40" order="40" />
    <amr id="GUM_news_soccer-41" order="41" />
    <amr id="GUM_news_soccer-42" order="42" />
    <amr id="GUM_news_soccer-43" order="43" />
    <amr id="GUM_news_soccer-44" order="44" />
    <amr id="GUM_news_soccer-45" order="45" />
    <amr id="GUM_news_soccer-46" order="46" />
    <amr id="GUM_news_soccer-47" order="47" />
    <amr id="GUM_news_soccer-48" order="48" />
    <amr id="GUM_news_soccer-49" order="49" />
    <amr id="GUM_news_soccer-50" order="50" />
    <amr id="GUM_news_soccer-51" order="51" />
    <amr id="GUM_news_soccer-52" order="52" />
    <amr id="GUM_news_soccer-53" order="53" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_news_soccer-1" variable="g" concept="game" />
        <mention id="GUM_news_soccer-3" variable="g" concept="game" />
        <mention id="GUM_news_soccer-17" variable="g" concept="game" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_news_soccer-1" variable="d" concept="day" />
        <mention id="GUM_news_soccer-3" variable="y" concept="yesterday" />
        <mention id="GUM_news_soccer-3" variable="d2" concept="day" />
        <mention id="GUM_news_soccer-5" variable="d" concept="day" />
        <mention id="GUM_news_soccer-32" variable="t2" concept="today" />
        <mention id="GUM_news_soccer-33" variable="i" concept="it" />
        <mention id="GUM_news_soccer-37" variable="d" concept="day" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_news_soccer-1" variable="d2" concept="date-entity" />
        <mention id="GUM_news_soccer-3" variable="d3" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_news_soccer-1" variable="c" concept="country" />
        <mention id="GUM_news_soccer-3" variable="c" concept="country" />
        <mention id="GUM_news_soccer-4" variable="c" concept="country" />
        <mention id="GUM_news_soccer-5" variable="c" concept="country" />
        <mention id="GUM_news_soccer-6" variable="c" concept="country" />
        <mention id="GUM_news_soccer-8" variable="c2" concept="country" />
        <mention id="GUM_news_soccer-12" variable="c2" concept="country" />
        <implicitrole id="GUM_news_soccer-12" parentvariable="c" parentconcept="concede-03" argument="ARG2" />
        <mention id="GUM_news_soccer-13" variable="c" concept="country" />
        <mention id="GUM_news_soccer-13" variable="c3" concept="country" />
        <mention id="GUM_news_soccer-15" variable="c" concept="country" />
        <mention id="GUM_news_soccer-16" variable="c" concept="country" />
        <mention id="GUM_news_soccer-17" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_news_soccer-1" variable="c2" concept="country" />
        <mention id="GUM_news_soccer-3" variable="c3" concept="country" />
        <mention id="GUM_news_soccer-18" variable="c" concept="country" />
        <mention id="GUM_news_soccer-19" variable="c" concept="country" />
        <mention id="GUM_news_soccer-20" variable="c" concept="country" />
        <mention id="GUM_news_soccer-21" variable="c" concept="country" />
        <implicitrole id="GUM_news_soccer-21" parentvariable="a4" parentconcept="attack-01" argument="ARG0" />
        <mention id="GUM_news_soccer-24" variable="p3" concept="person" />
        <mention id="GUM_news_soccer-26" variable="c" concept="country" />
        <mention id="GUM_news_soccer-27" variable="c" concept="country" />
        <mention id="GUM_news_soccer-28" variable="c2" concept="country" />
        <implicitrole id="GUM_news_soccer-28" parentvariable="r" parentconcept="replace-01" argument="ARG0" />
        <mention id="GUM_news_soccer-29" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_news_soccer-1" variable="c3" concept="country" />
        <mention id="GUM_news_soccer-3" variable="c6" concept="country" />
        <implicitrole id="GUM_news_soccer-3" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_news_soccer-36" variable="c2" concept="country" />
        <mention id="GUM_news_soccer-37" variable="c2" concept="country" />
        <mention id="GUM_news_soccer-38" variable="c" concept="country" />
        <mention id="GUM_news_soccer-39" variable="c" concept="country" />
        <implicitrole id="GUM_news_soccer-39" parentvariable="a3" parentconcept="attack-01" argument="ARG0" />
        <mention id="GUM_news_soccer-40" variable="c" concept="country" />
        <mention id="GUM_news_soccer-43" variable="c" concept="country" />
        <mention id="GUM_news_soccer-46" variable="c" concept="country" />
        <mention id="GUM_news_soccer-47" variable="c2" concept="country" />
        <mention id="GUM_news_soccer-50" variable="w" concept="we" />
        <mention id="GUM_news_soccer-51" variable="t" concept="team" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_news_soccer-3" variable="c2" concept="country" />
        <mention id="GUM_news_soccer-4" variable="t" concept="team" />
        <mention id="GUM_news_soccer-5" variable="c2" concept="country" />
        <implicitrole id="GUM_news_soccer-6" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
        <mention id="GUM_news_soccer-7" variable="c2" concept="country" />
        <implicitrole id="GUM_news_soccer-8" parentvariable="l" parentconcept="lead-01" argument="ARG1" />
        <mention id="GUM_news_soccer-9" variable="c" concept="country" />
        <implicitrole id="GUM_news_soccer-9" parentvariable="r" parentconcept="replace-01" argument="ARG0" />
        <mention id="GUM_news_soccer-14" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_news_soccer-3" variable="c4" concept="country" />
        <mention id="GUM_news_soccer-18" variable="c2" concept="country" />
        <mention id="GUM_news_soccer-19" variable="c2" concept="country" />
        <implicitrole id="GUM_news_soccer-20" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
        <mention id="GUM_news_soccer-21" variable="c2" concept="country" />
        <implicitrole id="GUM_news_soccer-24" parentvariable="l" parentconcept="lead-01" argument="ARG1" />
        <mention id="GUM_news_soccer-25" variable="c" concept="country" />
        <mention id="GUM_news_soccer-30" variable="c" concept="country" />
        <mention id="GUM_news_soccer-32" variable="c" concept="country" />
        <mention id="GUM_news_soccer-32" variable="w" concept="we" />
        <mention id="GUM_news_soccer-35" variable="t" concept="team" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_news_soccer-3" variable="c5" concept="country" />
        <mention id="GUM_news_soccer-36" variable="c" concept="country" />
        <mention id="GUM_news_soccer-37" variable="c" concept="country" />
        <implicitrole id="GUM_news_soccer-38" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
        <mention id="GUM_news_soccer-41" variable="c" concept="country" />
        <implicitrole id="GUM_news_soccer-41" parentvariable="s" parentconcept="substitute-01" argument="ARG0" />
        <mention id="GUM_news_soccer-42" variable="c" concept="country" />
        <mention id="GUM_news_soccer-43" variable="s2" concept="side" />
        <mention id="GUM_news_soccer-51" variable="c" concept="country" />
        <mention id="GUM_news_soccer-51" variable="w" concept="we" />
        <mention id="GUM_news_soccer-52" variable="w" concept="we" />
        <implicitrole id="GUM_news_soccer-53" parentvariable="c2" parentconcept="concentrate-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_news_soccer-3" variable="p" concept="person" />
        <mention id="GUM_news_soccer-39" variable="p3" concept="person" />
        <mention id="GUM_news_soccer-40" variable="p" concept="person" />
        <mention id="GUM_news_soccer-46" variable="p" concept="person" />
        <mention id="GUM_news_soccer-48" variable="p" concept="person" />
        <mention id="GUM_news_soccer-49" variable="h" concept="he" />
        <implicitrole id="GUM_news_soccer-49" parentvariable="f" parentconcept="feel-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_news_soccer-3" variable="g3" concept="goal" />
        <mention id="GUM_news_soccer-46" variable="g" concept="goal" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_news_soccer-3" variable="d" concept="defeat-01" />
        <mention id="GUM_news_soccer-17" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_news_soccer-3" variable="l" concept="lose-03" />
        <mention id="GUM_news_soccer-47" variable="w" concept="win-01" />
        <mention id="GUM_news_soccer-53" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_news_soccer-5" variable="g" concept="game" />
        <mention id="GUM_news_soccer-6" variable="g" concept="game" />
        <mention id="GUM_news_soccer-7" variable="g" concept="game" />
        <mention id="GUM_news_soccer-9" variable="g" concept="game" />
        <mention id="GUM_news_soccer-12" variable="m" concept="match-03" />
        <mention id="GUM_news_soccer-15" variable="m" concept="match-03" />
        <implicitrole id="GUM_news_soccer-15" parentvariable="w" parentconcept="win-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-14">
        <implicitrole id="GUM_news_soccer-7" parentvariable="s" parentconcept="show-01" argument="ARG0" />
        <implicitrole id="GUM_news_soccer-11" parentvariable="b" parentconcept="book-01" argument="ARG0" />
        <mention id="GUM_news_soccer-12" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_news_soccer-9" variable="p2" concept="person" />
        <mention id="GUM_news_soccer-12" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_news_soccer-10" variable="h" concept="half" />
        <implicitrole id="GUM_news_soccer-10" parentvariable="e" parentconcept="end-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_news_soccer-11" variable="p" concept="person" />
        <mention id="GUM_news_soccer-14" variable="p" concept="person" />
        <implicitrole id="GUM_news_soccer-14" parentvariable="c" parentconcept="chance-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_news_soccer-12" variable="p2" concept="penalty" />
        <implicitrole id="GUM_news_soccer-12" parentvariable="c3" parentconcept="confirm-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_news_soccer-13" variable="p" concept="person" />
        <mention id="GUM_news_soccer-16" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_news_soccer-18" variable="g" concept="group" />
        <mention id="GUM_news_soccer-19" variable="g2" concept="group" />
        <mention id="GUM_news_soccer-36" variable="g" concept="group" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_news_soccer-19" variable="g" concept="game" />
        <mention id="GUM_news_soccer-20" variable="m2" concept="match-03" />
        <mention id="GUM_news_soccer-21" variable="g" concept="game" />
        <implicitrole id="GUM_news_soccer-29" parentvariable="w" parentconcept="win-01" argument="ARG2" />
        <mention id="GUM_news_soccer-30" variable="m" concept="match-03" />
        <mention id="GUM_news_soccer-32" variable="m" concept="match-03" />
        <mention id="GUM_news_soccer-32" variable="g" concept="game" />
        <mention id="GUM_news_soccer-35" variable="m" concept="match-03" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_news_soccer-21" variable="p" concept="person" />
        <mention id="GUM_news_soccer-26" variable="p" concept="person" />
        <implicitrole id="GUM_news_soccer-26" parentvariable="a" parentconcept="assist-01" argument="ARG1" />
        <mention id="GUM_news_soccer-27" variable="p" concept="person" />
        <implicitrole id="GUM_news_soccer-27" parentvariable="a" parentconcept="assist-01" argument="ARG1" />
        <mention id="GUM_news_soccer-31" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_news_soccer-21" variable="p3" concept="person" />
        <mention id="GUM_news_soccer-22" variable="p" concept="person" />
        <mention id="GUM_news_soccer-24" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_news_soccer-21" variable="l" concept="lead-01" />
        <mention id="GUM_news_soccer-24" variable="l" concept="lead-01" />
        <mention id="GUM_news_soccer-26" variable="l" concept="lead-01" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_news_soccer-24" variable="h" concept="half" />
        <mention id="GUM_news_soccer-29" variable="h" concept="half" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_news_soccer-28" variable="c" concept="change-01" />
        <mention id="GUM_news_soccer-28" variable="r" concept="replace-01" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_news_soccer-32" variable="p" concept="person" />
        <mention id="GUM_news_soccer-34" variable="i" concept="i" />
        <implicitrole id="GUM_news_soccer-34" parentvariable="f" parentconcept="feel-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_news_soccer-37" variable="m" concept="match-03" />
        <mention id="GUM_news_soccer-38" variable="g2" concept="game" />
        <mention id="GUM_news_soccer-39" variable="m" concept="match-03" />
        <mention id="GUM_news_soccer-39" variable="g" concept="game" />
        <mention id="GUM_news_soccer-47" variable="m" concept="match-03" />
        <mention id="GUM_news_soccer-50" variable="g2" concept="game" />
        <mention id="GUM_news_soccer-51" variable="m" concept="match-03" />
        <implicitrole id="GUM_news_soccer-51" parentvariable="p2" parentconcept="play-01" argument="ARG1" />
        <implicitrole id="GUM_news_soccer-52" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_news_soccer-41" variable="p2" concept="person" />
        <implicitrole id="GUM_news_soccer-41" parentvariable="s" parentconcept="substitute-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_news_soccer-42" variable="p" concept="penalty" />
        <mention id="GUM_news_soccer-43" variable="p3" concept="penalty" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_news_soccer-44" variable="h" concept="half" />
        <mention id="GUM_news_soccer-49" variable="h2" concept="half" />
        <mention id="GUM_news_soccer-50" variable="h" concept="half" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_news_soccer-51" variable="p" concept="person" />
        <implicitrole id="GUM_news_soccer-53" parentvariable="h" parentconcept="hopeful-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_news_soccer-52" variable="d" concept="draw" />
        <mention id="GUM_news_soccer-52" variable="t" concept="thing" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
