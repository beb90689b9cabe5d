<document>
  <sentences docid="written_fm02">
    <amr id="written_fm02.1" order="1" />
    <amr id="written_fm02.2" order="2" />
    <amr id="written_fm02.3" order="3" />
    <amr id="written_fm02.4" order="4" />
    <amr id="written_fm02.5" order="5" />
    <amr id="written_fm02.6" order="6" />
    <amr id="written_fm02.7" order="7" />
    <amr id="written_fm02.8" order="8" />
    <amr id="written_fm02.9" order="9" />
    <amr id="written_fm02.10" order="10" />
    <amr id="written_fm02.11" order="11" />
    <amr id="written_fm02.12" order="12" />
    <amr id="written_fm02.13" order="13" />
    <amr id="written_fm02.14" order="14" />
    <amr id="written_fm02.15" order="15" />
    <amr id="written_fm02.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fm02.1" variable="p" concept="person" />
        <mention id="written_fm02.3" variable="h" concept="he" />
        <mention id="written_fm02.11" variable="p" concept="person" />
        <mention id="written_fm02.12" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fm02.1" variable="i" concept="i" />
        <mention id="written_fm02.5" variable="i" concept="i" />
        <mention id="written_fm02.6" variable="i" concept="i" />
        <mention id="written_fm02.7" variable="i" concept="i" />
        <mention id="written_fm02.15" variable="y" concept="you" />
        <mention id="written_fm02.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fm02.1" variable="h4" concept="hall" />
        <implicitrole id="written_fm02.1" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <mention id="written_fm02.7" variable="t" concept="thing" />
        <implicitrole id="written_fm02.7" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fm02.1" variable="p2" concept="person" />
        <mention id="written_fm02.7" variable="p" concept="person" />
        <mention id="written_fm02.13" variable="l" concept="lady" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fm02.3" variable="b" concept="bill" />
        <mention id="written_fm02.5" variable="b" concept="bill" />
        <mention id="written_fm02.10" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fm02.4" variable="m" concept="man" />
        <mention id="written_fm02.14" variable="g" concept="guy" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fm02.4" variable="c" concept="chair" />
        <mention id="written_fm02.14" variable="c" concept="chair" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fm02.4" variable="p" concept="person" />
        <mention id="written_fm02.14" variable="d" concept="deputy" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fm02.4" variable="c3" concept="carry-out-03" />
        <mention id="written_fm02.14" variable="r3" concept="remove-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fm02.6" variable="q" concept="question-01" />
        <implicitrole id="written_fm02.6" parentvariable="a2" parentconcept="ask-01" argument="ARG1" />
        <mention id="written_fm02.15" variable="q" concept="question-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fm02.8" variable="b" concept="behave-01" />
        <mention id="written_fm02.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fm02.8" variable="s" concept="side" />
        <implicitrole id="written_fm02.9" parentvariable="h" parentconcept="help-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fm02.10" variable="p" concept="person" />
        <implicitrole id="written_fm02.10" parentvariable="t2" parentconcept="tell-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fm02.15" variable="o" concept="office" />
        <mention id="written_fm02.16" variable="t2" concept="they" />
        <implicitrole id="written_fm02.16" parentvariable="c" parentconcept="call-02" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
