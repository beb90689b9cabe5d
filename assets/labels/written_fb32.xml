<document>
  <sentences docid="written_fb32">
    <amr id="written_fb32.1" order="1" />
    <amr id="written_fb32.2" order="2" />
    <amr id="written_fb32.3" order="3" />
    <amr id="written_fb32.4" order="4" />
    <amr id="written_fb32.5" order="5" />
    <amr id="written_fb32.6" order="6" />
    <amr id="written_fb32.7" order="7" />
    <amr id="written_fb32.8" order="8" />
    <amr id="written_fb32.9" order="9" />
    <amr id="written_fb32.10" order="10" />
    <amr id="written_fb32.11" order="11" />
    <amr id="written_fb32.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb32.1" variable="p2" concept="paper" />
        <implicitrole id="written_fb32.12" parentvariable="s" parentconcept="subscribe-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb32.1" variable="p" concept="publish-01" />
        <mention id="written_fb32.8" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb32.1" variable="m" concept="map" />
        <mention id="written_fb32.2" variable="i" concept="it" />
        <mention id="written_fb32.5" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fb32.1" variable="p3" concept="person" />
        <mention id="written_fb32.9" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb32.2" variable="i2" concept="i" />
        <mention id="written_fb32.3" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fb32.3" variable="w" concept="woman" />
        <implicitrole id="written_fb32.3" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fb32.10" variable="p3" concept="person" />
        <mention id="written_fb32.11" variable="p" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
