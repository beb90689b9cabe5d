<document>
  <sentences docid="written_fo01">
    <amr id="written_fo01.1" order="1" />
    <amr id="written_fo01.2" order="2" />
    <amr id="written_fo01.3" order="3" />
    <amr id="written_fo01.4" order="4" />
    <amr id="written_fo01.5" order="5" />
    <amr id="written_fo01.6" order="6" />
    <amr id="written_fo01.7" order="7" />
    <amr id="written_fo01.8" order="8" />
    <amr id="written_fo01.9" order="9" />
    <amr id="written_fo01.10" order="10" />
    <amr id="written_fo01.11" order="11" />
    <amr id="written_fo01.12" order="12" />
    <amr id="written_fo01.13" order="13" />
    <amr id="written_fo01.14" order="14" />
    <amr id="written_fo01.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fo01.1" variable="p" concept="person" />
        <mention id="written_fo01.14" variable="h" concept="he" />
        <mention id="written_fo01.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fo01.1" variable="p3" concept="person" />
        <mention id="written_fo01.3" variable="h" concept="he" />
        <mention id="written_fo01.9" variable="h" concept="he" />
        <mention id="written_fo01.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fo01.1" variable="u" concept="use-01" />
        <implicitrole id="written_fo01.1" parentvariable="r2" parentconcept="respond-01" argument="ARG1" />
        <mention id="written_fo01.8" variable="i2" concept="it" />
        <mention id="written_fo01.9" variable="t" concept="that" />
        <mention id="written_fo01.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fo01.1" variable="g" concept="government-organization" />
        <implicitrole id="written_fo01.14" parentvariable="v" parentconcept="vote-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="written_fo01.1" parentvariable="p4" parentconcept="permit-01" argument="ARG1" />
        <mention id="written_fo01.2" variable="s2" concept="strike" />
        <mention id="written_fo01.3" variable="i" concept="it" />
        <implicitrole id="written_fo01.4" parentvariable="m" parentconcept="make-02" argument="ARG0" />
        <implicitrole id="written_fo01.14" parentvariable="v" parentconcept="vote-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fo01.2" variable="i" concept="i" />
        <mention id="written_fo01.3" variable="i2" concept="i" />
        <mention id="written_fo01.6" variable="y" concept="you" />
        <mention id="written_fo01.7" variable="i" concept="i" />
        <mention id="written_fo01.8" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fo01.5" variable="b" concept="ban-01" />
        <implicitrole id="written_fo01.5" parentvariable="g2" parentconcept="go-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fo01.6" variable="l" concept="look-01" />
        <mention id="written_fo01.7" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fo01.7" variable="p2" concept="person" />
        <implicitrole id="written_fo01.7" parentvariable="d2" parentconcept="do-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fo01.8" variable="r" concept="regime" />
        <mention id="written_fo01.10" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fo01.11" variable="t" concept="try-01" />
        <implicitrole id="written_fo01.11" parentvariable="g" parentconcept="get-away-08" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fo01.12" variable="i" concept="i" />
        <mention id="written_fo01.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fo01.14" variable="a" concept="and" />
        <mention id="written_fo01.15" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
