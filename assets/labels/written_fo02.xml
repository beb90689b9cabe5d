<document>
  <sentences docid="written_fo02">
    <amr id="written_fo02.1" order="1" />
    <amr id="written_fo02.2" order="2" />
    <amr id="written_fo02.3" order="3" />
    <amr id="written_fo02.4" order="4" />
    <amr id="written_fo02.5" order="5" />
    <amr id="written_fo02.6" order="6" />
    <amr id="written_fo02.7" order="7" />
    <amr id="written_fo02.8" order="8" />
    <amr id="written_fo02.9" order="9" />
    <amr id="written_fo02.10" order="10" />
    <amr id="written_fo02.11" order="11" />
    <amr id="written_fo02.12" order="12" />
    <amr id="written_fo02.13" order="13" />
    <amr id="written_fo02.14" order="14" />
    <amr id="written_fo02.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fo02.1" variable="p" concept="person" />
        <mention id="written_fo02.1" variable="p2" concept="person" />
        <mention id="written_fo02.2" variable="h" concept="he" />
        <mention id="written_fo02.3" variable="h" concept="he" />
        <mention id="written_fo02.6" variable="h" concept="he" />
        <mention id="written_fo02.7" variable="h" concept="he" />
        <mention id="written_fo02.14" variable="h2" concept="he" />
        <mention id="written_fo02.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fo02.1" variable="i" concept="i" />
        <implicitrole id="written_fo02.1" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fo02.6" variable="i2" concept="i" />
        <mention id="written_fo02.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fo02.1" variable="t" concept="tour-01" />
        <implicitrole id="written_fo02.1" parentvariable="t2" parentconcept="talk-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fo02.1" variable="c" concept="country" />
        <mention id="written_fo02.8" variable="c2" concept="country" />
        <implicitrole id="written_fo02.8" parentvariable="w" parentconcept="withdraw-01" argument="ARG2" />
        <mention id="written_fo02.9" variable="t" concept="there" />
        <mention id="written_fo02.12" variable="p" concept="place" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fo02.2" variable="c" concept="company" />
        <mention id="written_fo02.3" variable="t" concept="they" />
        <mention id="written_fo02.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fo02.2" variable="v" concept="valley" />
        <mention id="written_fo02.4" variable="v" concept="valley" />
        <implicitrole id="written_fo02.4" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fo02.2" variable="h2" concept="hold-01" />
        <mention id="written_fo02.2" variable="d" concept="do-02" />
        <mention id="written_fo02.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fo02.3" variable="s" concept="school" />
        <mention id="written_fo02.5" variable="s" concept="school" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fo02.5" variable="c" concept="criminal-organization" />
        <mention id="written_fo02.8" variable="e2" concept="enemy" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fo02.8" variable="w" concept="withdraw-01" />
        <mention id="written_fo02.8" variable="l" concept="leave-11" />
        <mention id="written_fo02.13" variable="g3" concept="go-02" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fo02.8" variable="w2" concept="we" />
        <mention id="written_fo02.9" variable="w" concept="we" />
        <mention id="written_fo02.10" variable="w" concept="we" />
        <mention id="written_fo02.12" variable="w" concept="we" />
        <mention id="written_fo02.13" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fo02.10" variable="g" concept="government-organization" />
        <mention id="written_fo02.11" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fo02.13" variable="h" concept="happen-01" />
        <mention id="written_fo02.14" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fo02.15" variable="v" concept="visa" />
        <implicitrole id="written_fo02.15" parentvariable="a2" parentconcept="apply-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
