<document>
  <sentences docid="written_sg02">
    <amr id="written_sg02.1" order="1" />
    <amr id="written_sg02.2" order="2" />
    <amr id="written_sg02.3" order="3" />
    <amr id="written_sg02.4" order="4" />
    <amr id="written_sg02.5" order="5" />
    <amr id="written_sg02.6" order="6" />
    <amr id="written_sg02.7" order="7" />
    <amr id="written_sg02.8" order="8" />
    <amr id="written_sg02.9" order="9" />
    <amr id="written_sg02.10" order="10" />
    <amr id="written_sg02.11" order="11" />
    <amr id="written_sg02.12" order="12" />
    <amr id="written_sg02.13" order="13" />
    <amr id="written_sg02.14" order="14" />
    <amr id="written_sg02.15" order="15" />
    <amr id="written_sg02.16" order="16" />
    <amr id="written_sg02.17" order="17" />
    <amr id="written_sg02.18" order="18" />
    <amr id="written_sg02.19" order="19" />
    <amr id="written_sg02.20" order="20" />
    <amr id="written_sg02.21" order="21" />
    <amr id="written_sg02.22" order="22" />
    <amr id="written_sg02.23" order="23" />
    <amr id="written_sg02.24" order="24" />
    <amr id="written_sg02.25" order="25" />
    <amr id="written_sg02.26" order="26" />
    <amr id="written_sg02.27" order="27" />
    <amr id="written_sg02.28" order="28" />
    <amr id="written_sg02.29" order="29" />
    <amr id="written_sg02.30" order="30" />
    <amr id="written_sg02.31" order="31" />
    <amr id="written_sg02.32" order="32" />
    <amr id="written_sg02.33" order="33" />
    <amr id="written_sg02.34" order="34" />
    <amr id="written_sg02.35" order="35" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sg02.1" variable="s" concept="steamer" />
        <implicitrole id="written_sg02.1" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_sg02.15" variable="b" concept="boat" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sg02.1" variable="s2" concept="sandbank" />
        <mention id="written_sg02.1" variable="t2" concept="there" />
        <mention id="written_sg02.6" variable="h" concept="here" />
        <mention id="written_sg02.7" variable="i" concept="it" />
        <mention id="written_sg02.32" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sg02.1" variable="r2" concept="run-01" />
        <mention id="written_sg02.5" variable="a" concept="accident" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sg02.1" variable="p" concept="person" />
        <mention id="written_sg02.2" variable="h" concept="he" />
        <mention id="written_sg02.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sg02.1" variable="w" concept="we" />
        <mention id="written_sg02.31" variable="w" concept="we" />
        <mention id="written_sg02.32" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sg02.1" variable="r4" concept="rain-01" />
        <mention id="written_sg02.2" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sg02.2" variable="i" concept="i" />
        <implicitrole id="written_sg02.3" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sg02.6" variable="i" concept="i" />
        <mention id="written_sg02.9" variable="i" concept="i" />
        <mention id="written_sg02.12" variable="y" concept="you" />
        <mention id="written_sg02.14" variable="y" concept="you" />
        <mention id="written_sg02.15" variable="i" concept="i" />
        <mention id="written_sg02.16" variable="i" concept="i" />
        <mention id="written_sg02.22" variable="i" concept="i" />
        <mention id="written_sg02.26" variable="i" concept="i" />
        <mention id="written_sg02.27" variable="y" concept="you" />
        <mention id="written_sg02.33" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sg02.4" variable="p2" concept="person" />
        <implicitrole id="written_sg02.4" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_sg02.5" variable="s" concept="she" />
        <mention id="written_sg02.6" variable="s" concept="she" />
        <mention id="written_sg02.15" variable="s" concept="she" />
        <implicitrole id="written_sg02.15" parentvariable="r" parentconcept="reason-01" argument="ARG0" />
        <mention id="written_sg02.16" variable="s" concept="she" />
        <implicitrole id="written_sg02.22" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sg02.23" variable="i" concept="i" />
        <mention id="written_sg02.25" variable="i" concept="i" />
        <implicitrole id="written_sg02.26" parentvariable="m" parentconcept="mean-02" argument="ARG0" />
        <mention id="written_sg02.27" variable="s" concept="she" />
        <mention id="written_sg02.28" variable="s" concept="she" />
        <mention id="written_sg02.31" variable="s2" concept="she" />
        <mention id="written_sg02.34" variable="p" concept="person" />
        <mention id="written_sg02.35" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sg02.4" variable="p3" concept="piano" />
        <implicitrole id="written_sg02.28" parentvariable="p" parentconcept="play-01" argument="ARG2" />
        <mention id="written_sg02.29" variable="i" concept="instrument" />
        <mention id="written_sg02.30" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <implicitrole id="written_sg02.9" parentvariable="e" parentconcept="expect-01" argument="ARG0" />
        <mention id="written_sg02.11" variable="p" concept="person" />
        <mention id="written_sg02.12" variable="h" concept="he" />
        <mention id="written_sg02.14" variable="h" concept="he" />
        <mention id="written_sg02.33" variable="d" concept="director" />
        <implicitrole id="written_sg02.33" parentvariable="w" parentconcept="work-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sg02.11" variable="m" concept="mine" />
        <mention id="written_sg02.33" variable="m" concept="mine" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sg02.14" variable="m" concept="miss-02" />
        <mention id="written_sg02.15" variable="r" concept="reason-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sg02.16" variable="d" concept="dish" />
        <mention id="written_sg02.17" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sg02.17" variable="l2" concept="lily" />
        <mention id="written_sg02.18" variable="p" concept="plant" />
        <mention id="written_sg02.19" variable="t" concept="they" />
        <mention id="written_sg02.20" variable="t" concept="they" />
        <mention id="written_sg02.21" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sg02.21" variable="b" concept="beetle" />
        <mention id="written_sg02.21" variable="p2" concept="person" />
        <mention id="written_sg02.22" variable="b" concept="beetle" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sg02.21" variable="i" concept="imprison-01" />
        <implicitrole id="written_sg02.22" parentvariable="o" parentconcept="object-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sg02.24" variable="t" concept="they" />
        <mention id="written_sg02.25" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sg02.28" variable="p" concept="play-01" />
        <implicitrole id="written_sg02.31" parentvariable="s" parentconcept="stop-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sg02.30" variable="e" concept="ethnic-group" />
        <implicitrole id="written_sg02.30" parentvariable="c" parentconcept="come-01" argument="ARG1" />
        <mention id="written_sg02.31" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sg02.34" variable="r" concept="rise-01" />
        <mention id="written_sg02.35" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
