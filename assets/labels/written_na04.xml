<document>
  <sentences docid="written_na04">
    <amr id="written_na04.1" order="1" />
    <amr id="written_na04.2" order="2" />
    <amr id="written_na04.3" order="3" />
    <amr id="written_na04.4" order="4" />
    <amr id="written_na04.5" order="5" />
    <amr id="written_na04.6" order="6" />
    <amr id="written_na04.7" order="7" />
    <amr id="written_na04.8" order="8" />
    <amr id="written_na04.9" order="9" />
    <amr id="written_na04.10" order="10" />
    <amr id="written_na04.11" order="11" />
    <amr id="written_na04.12" order="12" />
    <amr id="written_na04.13" order="13" />
    <amr id="written_na04.14" order="14" />
    <amr id="written_na04.15" order="15" />
    <amr id="written_na04.16" order="16" />
    <amr id="written_na04.17" order="17" />
    <amr id="written_na04.18" order="18" />
    <amr id="written_na04.19" order="19" />
    <amr id="written_na04.20" order="20" />
    <amr id="written_na04.21" order="21" />
    <amr id="written_na04.22" order="22" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_na04.1" variable="y" concept="you" />
        <mention id="written_na04.2" variable="y" concept="you" />
        <implicitrole id="written_na04.4" parentvariable="c" parentconcept="call-02" argument="ARG0" />
        <mention id="written_na04.5" variable="y" concept="you" />
        <mention id="written_na04.6" variable="y" concept="you" />
        <mention id="written_na04.6" variable="i" concept="i" />
        <mention id="written_na04.7" variable="y" concept="you" />
        <mention id="written_na04.9" variable="y" concept="you" />
        <implicitrole id="written_na04.11" parentvariable="b" parentconcept="believe-01" argument="ARG0" />
        <implicitrole id="written_na04.11" parentvariable="a" parentconcept="argue-01" argument="ARG0" />
        <mention id="written_na04.12" variable="y" concept="you" />
        <mention id="written_na04.14" variable="y" concept="you" />
        <implicitrole id="written_na04.15" parentvariable="a" parentconcept="ask-01" argument="ARG0" />
        <implicitrole id="written_na04.16" parentvariable="o" parentconcept="offer-01" argument="ARG0" />
        <implicitrole id="written_na04.16" parentvariable="t" parentconcept="take-01" argument="ARG0" />
        <mention id="written_na04.17" variable="y" concept="you" />
        <implicitrole id="written_na04.18" parentvariable="p" parentconcept="pay-01" argument="ARG0" />
        <mention id="written_na04.19" variable="y" concept="you" />
        <mention id="written_na04.20" variable="y" concept="you" />
        <mention id="written_na04.20" variable="y2" concept="you" />
        <mention id="written_na04.22" variable="y" concept="you" />
        <mention id="written_na04.22" variable="y2" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_na04.1" variable="p" concept="person" />
        <implicitrole id="written_na04.1" parentvariable="t" parentconcept="text-01" argument="ARG2" />
        <mention id="written_na04.3" variable="s" concept="she" />
        <mention id="written_na04.4" variable="s" concept="she" />
        <mention id="written_na04.6" variable="y2" concept="you" />
        <mention id="written_na04.9" variable="p" concept="person" />
        <mention id="written_na04.10" variable="s2" concept="she" />
        <implicitrole id="written_na04.11" parentvariable="a" parentconcept="argue-01" argument="ARG2" />
        <mention id="written_na04.12" variable="s" concept="she" />
        <implicitrole id="written_na04.13" parentvariable="a" parentconcept="anger-01" argument="ARG1" />
        <mention id="written_na04.14" variable="s" concept="she" />
        <implicitrole id="written_na04.15" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_na04.16" variable="s" concept="she" />
        <mention id="written_na04.17" variable="s" concept="she" />
        <mention id="written_na04.19" variable="s" concept="she" />
        <mention id="written_na04.20" variable="s" concept="she" />
        <implicitrole id="written_na04.21" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_na04.21" parentvariable="r2" parentconcept="report-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_na04.1" variable="f" concept="forget-01" />
        <mention id="written_na04.2" variable="i" concept="it" />
        <implicitrole id="written_na04.3" parentvariable="n" parentconcept="notice-01" argument="ARG1" />
        <mention id="written_na04.6" variable="m" concept="miss-02" />
        <mention id="written_na04.10" variable="i" concept="it" />
        <mention id="written_na04.19" variable="b2" concept="blunder-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_na04.1" variable="b" concept="birthday" />
        <mention id="written_na04.6" variable="b" concept="birthday" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_na04.4" variable="c" concept="call-02" />
        <mention id="written_na04.5" variable="c" concept="call-02" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_na04.10" variable="f" concept="fine-04" />
        <mention id="written_na04.11" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_na04.12" variable="a" concept="anger-01" />
        <mention id="written_na04.13" variable="a" concept="anger-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_na04.14" variable="a" concept="and" />
        <mention id="written_na04.15" variable="t4" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_na04.16" variable="d" concept="dinner" />
        <implicitrole id="written_na04.18" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
        <mention id="written_na04.19" variable="m" concept="meal" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_na04.16" variable="d2" concept="day" />
        <mention id="written_na04.22" variable="d" concept="date" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_na04.20" variable="p2" concept="person" />
        <mention id="written_na04.21" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_na04.20" variable="a2" concept="ask-02" />
        <mention id="written_na04.21" variable="i" concept="it" />
        <mention id="written_na04.21" variable="r3" concept="request-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
