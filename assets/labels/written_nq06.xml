<document>
  <sentences docid="written_nq06">
    <amr id="written_nq06.1" order="1" />
    <amr id="written_nq06.2" order="2" />
    <amr id="written_nq06.3" order="3" />
    <amr id="written_nq06.4" order="4" />
    <amr id="written_nq06.5" order="5" />
    <amr id="written_nq06.6" order="6" />
    <amr id="written_nq06.7" order="7" />
    <amr id="written_nq06.8" order="8" />
    <amr id="written_nq06.9" order="9" />
    <amr id="written_nq06.10" order="10" />
    <amr id="written_nq06.11" order="11" />
    <amr id="written_nq06.12" order="12" />
    <amr id="written_nq06.13" order="13" />
    <amr id="written_nq06.14" order="14" />
    <amr id="written_nq06.15" order="15" />
    <amr id="written_nq06.16" order="16" />
    <amr id="written_nq06.17" order="17" />
    <amr id="written_nq06.18" order="18" />
    <amr id="written_nq06.19" order="19" />
    <amr id="written_nq06.20" order="20" />
    <amr id="written_nq06.21" order="21" />
    <amr id="written_nq06.22" order="22" />
    <amr id="written_nq06.23" order="23" />
    <amr id="written_nq06.24" order="24" />
    <amr id="written_nq06.25" order="25" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nq06.1" variable="r3" concept="road" />
        <mention id="written_nq06.2" variable="i" concept="it" />
        <implicitrole id="written_nq06.4" parentvariable="f" parentconcept="finish-01" argument="ARG1" />
        <implicitrole id="written_nq06.12" parentvariable="o" parentconcept="open-01" argument="ARG1" />
        <mention id="written_nq06.13" variable="b" concept="bore" />
        <implicitrole id="written_nq06.21" parentvariable="r3" parentconcept="replace-01" argument="ARG1" />
        <mention id="written_nq06.22" variable="t" concept="tunnel" />
        <implicitrole id="written_nq06.25" parentvariable="c2" parentconcept="construct-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nq06.1" variable="r2" concept="road" />
        <mention id="written_nq06.3" variable="p" concept="pass" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nq06.2" variable="c2" concept="complete-01" />
        <mention id="written_nq06.8" variable="c" concept="complete-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nq06.2" variable="a2" concept="accident" />
        <mention id="written_nq06.16" variable="k" concept="kill-01" />
        <implicitrole id="written_nq06.18" parentvariable="b" parentconcept="blame-01" argument="ARG2" />
        <mention id="written_nq06.21" variable="c" concept="catastrophe" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nq06.3" variable="l" concept="line" />
        <mention id="written_nq06.21" variable="r2" concept="route" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nq06.4" variable="p" concept="person" />
        <mention id="written_nq06.5" variable="h3" concept="he" />
        <mention id="written_nq06.8" variable="p" concept="person" />
        <implicitrole id="written_nq06.8" parentvariable="s" parentconcept="shoot-02" argument="ARG1" />
        <mention id="written_nq06.9" variable="h2" concept="he" />
        <mention id="written_nq06.25" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nq06.5" variable="b" concept="band" />
        <implicitrole id="written_nq06.5" parentvariable="r" parentconcept="remove-01" argument="ARG1" />
        <mention id="written_nq06.6" variable="m" concept="metre" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nq06.7" variable="s" concept="strike-01" />
        <mention id="written_nq06.7" variable="s4" concept="strike-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nq06.8" variable="s" concept="shoot-02" />
        <mention id="written_nq06.9" variable="d2" concept="die-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nq06.8" variable="p3" concept="person" />
        <mention id="written_nq06.9" variable="w" concept="woman" />
        <mention id="written_nq06.25" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nq06.8" variable="w" concept="work-01" />
        <mention id="written_nq06.25" variable="c2" concept="construct-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nq06.9" variable="s" concept="sign-01" />
        <mention id="written_nq06.10" variable="d" concept="deceive-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nq06.10" variable="r" concept="railway" />
        <mention id="written_nq06.14" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nq06.13" variable="c3" concept="crew" />
        <mention id="written_nq06.14" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nq06.15" variable="p" concept="person" />
        <mention id="written_nq06.16" variable="h" concept="he" />
        <mention id="written_nq06.18" variable="p" concept="person" />
        <mention id="written_nq06.19" variable="h" concept="he" />
        <mention id="written_nq06.20" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nq06.19" variable="a2" concept="add-02" />
        <implicitrole id="written_nq06.19" parentvariable="p" parentconcept="protest-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nq06.23" variable="r" concept="remainder" />
        <implicitrole id="written_nq06.23" parentvariable="a2" parentconcept="attract-01" argument="ARG0" />
        <mention id="written_nq06.24" variable="i" concept="it" />
        <implicitrole id="written_nq06.24" parentvariable="u" parentconcept="use-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
