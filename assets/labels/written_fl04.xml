<document>
  <sentences docid="written_fl04">
    <amr id="written_fl04.1" order="1" speaker="deb_in_accts" />
    <amr id="written_fl04.2" order="2" speaker="deb_in_accts" />
    <amr id="written_fl04.3" order="3" speaker="deb_in_accts" />
    <amr id="written_fl04.4" order="4" speaker="Malik" />
    <amr id="written_fl04.5" order="5" speaker="deb_in_accts" />
    <amr id="written_fl04.6" order="6" speaker="Malik" />
    <amr id="written_fl04.7" order="7" speaker="greyfox" />
    <amr id="written_fl04.8" order="8" speaker="greyfox" />
    <amr id="written_fl04.9" order="9" speaker="Malik" />
    <amr id="written_fl04.10" order="10" speaker="Malik" />
    <amr id="written_fl04.11" order="11" speaker="deb_in_accts" />
    <amr id="written_fl04.12" order="12" speaker="deb_in_accts" />
    <amr id="written_fl04.13" order="13" speaker="greyfox" />
    <amr id="written_fl04.14" order="14" speaker="deb_in_accts" />
    <amr id="written_fl04.15" order="15" speaker="deb_in_accts" />
    <amr id="written_fl04.16" order="16" speaker="Malik" />
    <amr id="written_fl04.17" order="17" speaker="greyfox" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fl04.1" variable="i" concept="i" />
        <mention id="written_fl04.3" variable="i" concept="i" />
        <mention id="written_fl04.4" variable="y" concept="you" />
        <implicitrole id="written_fl04.6" parentvariable="s" parentconcept="steal-01" argument="ARG2" />
        <mention id="written_fl04.9" variable="y" concept="you" />
        <mention id="written_fl04.10" variable="y" concept="you" />
        <mention id="written_fl04.11" variable="i" concept="i" />
        <mention id="written_fl04.13" variable="y" concept="you" />
        <mention id="written_fl04.14" variable="i" concept="i" />
        <mention id="written_fl04.15" variable="i" concept="i" />
        <implicitrole id="written_fl04.15" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <implicitrole id="written_fl04.17" parentvariable="b" parentconcept="badmouth-01" argument="ARG0" />
        <implicitrole id="written_fl04.17" parentvariable="a2" parentconcept="answer-01" argument="ARG0" />
        <implicitrole id="written_fl04.17" parentvariable="l" parentconcept="let-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fl04.1" variable="p" concept="person" />
        <implicitrole id="written_fl04.1" parentvariable="t2" parentconcept="take-01" argument="ARG0" />
        <mention id="written_fl04.4" variable="s2" concept="she" />
        <mention id="written_fl04.5" variable="s2" concept="she" />
        <implicitrole id="written_fl04.6" parentvariable="s" parentconcept="steal-01" argument="ARG0" />
        <mention id="written_fl04.7" variable="s" concept="she" />
        <mention id="written_fl04.10" variable="s" concept="she" />
        <mention id="written_fl04.11" variable="s" concept="she" />
        <mention id="written_fl04.12" variable="s" concept="she" />
        <mention id="written_fl04.17" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fl04.1" variable="r" concept="report" />
        <mention id="written_fl04.2" variable="i" concept="it" />
        <mention id="written_fl04.4" variable="i" concept="it" />
        <mention id="written_fl04.5" variable="t" concept="this" />
        <mention id="written_fl04.13" variable="r2" concept="report" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_fl04.2" parentvariable="c" parentconcept="call-01" argument="ARG0" />
        <mention id="written_fl04.9" variable="h" concept="he" />
        <mention id="written_fl04.10" variable="h" concept="he" />
        <mention id="written_fl04.14" variable="h" concept="he" />
        <mention id="written_fl04.15" variable="h" concept="he" />
        <implicitrole id="written_fl04.15" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_fl04.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fl04.5" variable="s" concept="say-01" />
        <mention id="written_fl04.6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fl04.7" variable="g2" concept="government-organization" />
        <mention id="written_fl04.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fl04.7" variable="g" concept="go-02" />
        <mention id="written_fl04.8" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fl04.9" variable="l" concept="leave-out-03" />
        <mention id="written_fl04.11" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
