<document>
  <sentences docid="written_fp11">
    <amr id="written_fp11.1" order="1" />
    <amr id="written_fp11.2" order="2" />
    <amr id="written_fp11.3" order="3" />
    <amr id="written_fp11.4" order="4" />
    <amr id="written_fp11.5" order="5" />
    <amr id="written_fp11.6" order="6" />
    <amr id="written_fp11.7" order="7" />
    <amr id="written_fp11.8" order="8" />
    <amr id="written_fp11.9" order="9" />
    <amr id="written_fp11.10" order="10" />
    <amr id="written_fp11.11" order="11" />
    <amr id="written_fp11.12" order="12" />
    <amr id="written_fp11.13" order="13" />
    <amr id="written_fp11.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fp11.1" variable="c" concept="company" />
        <implicitrole id="written_fp11.8" parentvariable="w" parentconcept="work-01" argument="ARG2" />
        <mention id="written_fp11.11" variable="a2" concept="account" />
        <mention id="written_fp11.12" variable="t" concept="they" />
        <mention id="written_fp11.13" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fp11.1" variable="b2" concept="break-19" />
        <mention id="written_fp11.5" variable="s2" concept="subsidize-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fp11.2" variable="i" concept="i" />
        <mention id="written_fp11.3" variable="i" concept="i" />
        <mention id="written_fp11.5" variable="y" concept="you" />
        <mention id="written_fp11.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fp11.2" variable="p" concept="person" />
        <implicitrole id="written_fp11.2" parentvariable="r" parentconcept="run-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fp11.2" variable="p2" concept="pharmacy" />
        <mention id="written_fp11.5" variable="s" concept="store" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fp11.3" variable="c" concept="city" />
        <implicitrole id="written_fp11.3" parentvariable="l" parentconcept="lose-02" argument="ARG0" />
        <mention id="written_fp11.7" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fp11.3" variable="a" concept="and" />
        <mention id="written_fp11.4" variable="t" concept="they" />
        <mention id="written_fp11.6" variable="s" concept="shop" />
      </identchain>
      <identchain relationid="rel-7">
        <implicitrole id="written_fp11.3" parentvariable="o" parentconcept="open-01" argument="ARG1" />
        <mention id="written_fp11.7" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fp11.7" variable="i" concept="i" />
        <mention id="written_fp11.8" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fp11.7" variable="d" concept="drive-01" />
        <implicitrole id="written_fp11.7" parentvariable="s2" parentconcept="save-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fp11.9" variable="c2" concept="company" />
        <mention id="written_fp11.10" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fp11.11" variable="i" concept="i" />
        <mention id="written_fp11.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fp11.11" variable="c" concept="company" />
        <mention id="written_fp11.11" variable="w2" concept="we" />
        <mention id="written_fp11.12" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fp11.14" variable="h" concept="hearing-02" />
        <implicitrole id="written_fp11.14" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
