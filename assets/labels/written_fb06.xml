<document>
  <sentences docid="written_fb06">
    <amr id="written_fb06.1" order="1" />
    <amr id="written_fb06.2" order="2" />
    <amr id="written_fb06.3" order="3" />
    <amr id="written_fb06.4" order="4" />
    <amr id="written_fb06.5" order="5" />
    <amr id="written_fb06.6" order="6" />
    <amr id="written_fb06.7" order="7" />
    <amr id="written_fb06.8" order="8" />
    <amr id="written_fb06.9" order="9" />
    <amr id="written_fb06.10" order="10" />
    <amr id="written_fb06.11" order="11" />
    <amr id="written_fb06.12" order="12" />
    <amr id="written_fb06.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb06.1" variable="i" concept="i" />
        <mention id="written_fb06.2" variable="i2" concept="i" />
        <mention id="written_fb06.3" variable="i" concept="i" />
        <mention id="written_fb06.4" variable="y" concept="you" />
        <mention id="written_fb06.5" variable="i" concept="i" />
        <mention id="written_fb06.6" variable="y" concept="you" />
        <mention id="written_fb06.7" variable="y" concept="you" />
        <mention id="written_fb06.8" variable="y" concept="you" />
        <mention id="written_fb06.9" variable="i" concept="i" />
        <mention id="written_fb06.10" variable="y" concept="you" />
        <implicitrole id="written_fb06.11" parentvariable="s" parentconcept="send-01" argument="ARG0" />
        <implicitrole id="written_fb06.11" parentvariable="g" parentconcept="go-02" argument="ARG0" />
        <implicitrole id="written_fb06.13" parentvariable="w" parentconcept="write-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb06.1" variable="p" concept="person" />
        <implicitrole id="written_fb06.1" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_fb06.2" variable="s2" concept="she" />
        <mention id="written_fb06.3" variable="s2" concept="she" />
        <mention id="written_fb06.7" variable="s" concept="she" />
        <implicitrole id="written_fb06.9" parentvariable="g" parentconcept="get-01" argument="ARG2" />
        <mention id="written_fb06.10" variable="s" concept="she" />
        <mention id="written_fb06.11" variable="s3" concept="she" />
        <implicitrole id="written_fb06.11" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <mention id="written_fb06.12" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb06.1" variable="c" concept="carpet" />
        <mention id="written_fb06.2" variable="i" concept="it" />
        <implicitrole id="written_fb06.4" parentvariable="p" parentconcept="picture-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fb06.5" variable="e" concept="ex" />
        <mention id="written_fb06.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb06.7" variable="t" concept="temporal-quantity" />
        <mention id="written_fb06.7" variable="d3" concept="deadline" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fb06.11" variable="l" concept="letter" />
        <mention id="written_fb06.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fb06.12" variable="i" concept="i" />
        <mention id="written_fb06.12" variable="i2" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
