<document>
  <sentences docid="written_fb24">
    <amr id="written_fb24.1" order="1" />
    <amr id="written_fb24.2" order="2" />
    <amr id="written_fb24.3" order="3" />
    <amr id="written_fb24.4" order="4" />
    <amr id="written_fb24.5" order="5" />
    <amr id="written_fb24.6" order="6" />
    <amr id="written_fb24.7" order="7" />
    <amr id="written_fb24.8" order="8" />
    <amr id="written_fb24.9" order="9" />
    <amr id="written_fb24.10" order="10" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb24.3" variable="t" concept="they" />
        <mention id="written_fb24.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb24.4" variable="e" concept="email-01" />
        <mention id="written_fb24.5" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb24.5" variable="p" concept="person" />
        <implicitrole id="written_fb24.5" parentvariable="a2" parentconcept="acquit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fb24.5" variable="a2" concept="acquit-01" />
        <mention id="written_fb24.6" variable="l" concept="lose-02" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb24.7" variable="p" concept="person" />
        <mention id="written_fb24.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fb24.7" variable="f" concept="fine" />
        <mention id="written_fb24.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fb24.9" variable="i" concept="i" />
        <mention id="written_fb24.10" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
