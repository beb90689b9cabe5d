<document>
  <sentences docid="written_fb01">
    <amr id="written_fb01.1" order="1" />
    <amr id="written_fb01.2" order="2" />
    <amr id="written_fb01.3" order="3" />
    <amr id="written_fb01.4" order="4" />
    <amr id="written_fb01.5" order="5" />
    <amr id="written_fb01.6" order="6" />
    <amr id="written_fb01.7" order="7" />
    <amr id="written_fb01.8" order="8" />
    <amr id="written_fb01.9" order="9" />
    <amr id="written_fb01.10" order="10" />
    <amr id="written_fb01.11" order="11" />
    <amr id="written_fb01.12" order="12" />
    <amr id="written_fb01.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb01.1" variable="m" concept="man" />
        <mention id="written_fb01.2" variable="p" concept="person" />
        <implicitrole id="written_fb01.4" parentvariable="c" parentconcept="charge-05" argument="ARG1" />
        <mention id="written_fb01.5" variable="m2" concept="man" />
        <mention id="written_fb01.7" variable="g" concept="guy" />
        <mention id="written_fb01.8" variable="h" concept="he" />
        <mention id="written_fb01.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb01.1" variable="p2" concept="person" />
        <mention id="written_fb01.6" variable="k" concept="kid" />
        <mention id="written_fb01.8" variable="h2" concept="he" />
        <implicitrole id="written_fb01.10" parentvariable="m" parentconcept="murder-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb01.1" variable="s2" concept="shoot-02" />
        <mention id="written_fb01.2" variable="f" concept="fire-01" />
        <mention id="written_fb01.4" variable="s" concept="shoot-02" />
        <implicitrole id="written_fb01.9" parentvariable="s3" parentconcept="sad-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fb01.3" variable="b" concept="burglar" />
        <mention id="written_fb01.10" variable="o" concept="one" />
        <mention id="written_fb01.11" variable="h" concept="he" />
        <mention id="written_fb01.13" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb01.3" variable="f" concept="flee-05" />
        <mention id="written_fb01.10" variable="r" concept="run-02" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fb01.6" variable="a" concept="and" />
        <mention id="written_fb01.7" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fb01.6" variable="i" concept="i" />
        <mention id="written_fb01.9" variable="i" concept="i" />
        <mention id="written_fb01.9" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fb01.10" variable="c" concept="charge-05" />
        <mention id="written_fb01.11" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
