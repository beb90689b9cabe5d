<document>
  <sentences docid="written_fb08">
    <amr id="written_fb08.1" order="1" />
    <amr id="written_fb08.2" order="2" />
    <amr id="written_fb08.3" order="3" />
    <amr id="written_fb08.4" order="4" />
    <amr id="written_fb08.5" order="5" />
    <amr id="written_fb08.6" order="6" />
    <amr id="written_fb08.7" order="7" />
    <amr id="written_fb08.8" order="8" />
    <amr id="written_fb08.9" order="9" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb08.1" variable="i" concept="i" />
        <mention id="written_fb08.2" variable="y" concept="you" />
        <mention id="written_fb08.3" variable="y" concept="you" />
        <mention id="written_fb08.3" variable="y2" concept="you" />
        <mention id="written_fb08.4" variable="i" concept="i" />
        <mention id="written_fb08.6" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb08.1" variable="d" concept="duty" />
        <mention id="written_fb08.1" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb08.1" variable="g2" concept="get-05" />
        <mention id="written_fb08.2" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fb08.7" variable="a2" concept="arson-01" />
        <mention id="written_fb08.8" variable="t" concept="torch-01" />
        <implicitrole id="written_fb08.9" parentvariable="c" parentconcept="convict-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb08.8" variable="g" concept="guy" />
        <mention id="written_fb08.9" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
