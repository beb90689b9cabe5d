<document>
  <sentences docid="written_fp08">
    <amr id="written_fp08.1" order="1" />
    <amr id="written_fp08.2" order="2" />
    <amr id="written_fp08.3" order="3" />
    <amr id="written_fp08.4" order="4" />
    <amr id="written_fp08.5" order="5" />
    <amr id="written_fp08.6" order="6" />
    <amr id="written_fp08.7" order="7" />
    <amr id="written_fp08.8" order="8" />
    <amr id="written_fp08.9" order="9" />
    <amr id="written_fp08.10" order="10" />
    <amr id="written_fp08.11" order="11" />
    <amr id="written_fp08.12" order="12" />
    <amr id="written_fp08.13" order="13" />
    <amr id="written_fp08.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fp08.1" variable="i" concept="i" />
        <mention id="written_fp08.2" variable="i" concept="i" />
        <mention id="written_fp08.3" variable="i" concept="i" />
        <mention id="written_fp08.4" variable="i" concept="i" />
        <mention id="written_fp08.5" variable="i" concept="i" />
        <mention id="written_fp08.6" variable="y" concept="you" />
        <mention id="written_fp08.12" variable="y" concept="you" />
        <mention id="written_fp08.13" variable="i" concept="i" />
        <implicitrole id="written_fp08.13" parentvariable="a" parentconcept="advise-01" argument="ARG1" />
        <mention id="written_fp08.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fp08.1" variable="e" concept="employ-01" />
        <mention id="written_fp08.6" variable="i3" concept="it" />
        <mention id="written_fp08.6" variable="i4" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_fp08.1" parentvariable="e2" parentconcept="extend-01" argument="ARG1" />
        <mention id="written_fp08.5" variable="b" concept="benefit-01" />
        <implicitrole id="written_fp08.7" parentvariable="c" parentconcept="collect-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fp08.5" variable="m" concept="make-02" />
        <mention id="written_fp08.5" variable="s" concept="so" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fp08.6" variable="i" concept="i" />
        <mention id="written_fp08.7" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fp08.7" variable="p" concept="person" />
        <mention id="written_fp08.7" variable="p2" concept="person" />
        <mention id="written_fp08.7" variable="h3" concept="he" />
        <mention id="written_fp08.8" variable="h" concept="he" />
        <mention id="written_fp08.9" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fp08.10" variable="i" concept="i" />
        <mention id="written_fp08.11" variable="i" concept="i" />
        <mention id="written_fp08.13" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fp08.10" variable="t" concept="throw-out-06" />
        <mention id="written_fp08.11" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fp08.12" variable="a" concept="and" />
        <mention id="written_fp08.13" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fp08.14" variable="a2" concept="and" />
        <implicitrole id="written_fp08.14" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
