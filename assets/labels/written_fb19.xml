<document>
  <sentences docid="written_fb19">
    <amr id="written_fb19.1" order="1" />
    <amr id="written_fb19.2" order="2" />
    <amr id="written_fb19.3" order="3" />
    <amr id="written_fb19.4" order="4" />
    <amr id="written_fb19.5" order="5" />
    <amr id="written_fb19.6" order="6" />
    <amr id="written_fb19.7" order="7" />
    <amr id="written_fb19.8" order="8" />
    <amr id="written_fb19.9" order="9" />
    <amr id="written_fb19.10" order="10" />
    <amr id="written_fb19.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb19.1" variable="w" concept="woman" />
        <mention id="written_fb19.2" variable="s3" concept="she" />
        <mention id="written_fb19.3" variable="s" concept="she" />
        <implicitrole id="written_fb19.10" parentvariable="c" parentconcept="charge-05" argument="ARG1" />
        <mention id="written_fb19.11" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_fb19.1" parentvariable="s" parentconcept="stop-01" argument="ARG0" />
        <mention id="written_fb19.2" variable="o" concept="officer" />
        <mention id="written_fb19.2" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb19.4" variable="t" concept="thing" />
        <mention id="written_fb19.5" variable="i" concept="it" />
        <mention id="written_fb19.5" variable="o2" concept="order-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fb19.6" variable="t" concept="they" />
        <mention id="written_fb19.6" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb19.7" variable="p" concept="person" />
        <mention id="written_fb19.8" variable="h" concept="he" />
        <mention id="written_fb19.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fb19.8" variable="w" concept="want-01" />
        <mention id="written_fb19.9" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fb19.8" variable="c" concept="camera" />
        <mention id="written_fb19.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fb19.11" variable="s" concept="spend-02" />
        <implicitrole id="written_fb19.11" parentvariable="p" parentconcept="point-03" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
