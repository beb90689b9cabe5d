<document>
  <sentences docid="written_203">
    <amr id="written_203.1" order="1" />
    <amr id="written_203.2" order="2" />
    <amr id="written_203.3" order="3" />
    <amr id="written_203.4" order="4" />
    <amr id="written_203.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_203.1" variable="b" concept="bus" />
        <mention id="written_203.2" variable="b" concept="bus" />
        <mention id="written_203.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_203.1" variable="c" concept="city" />
        <mention id="written_203.5" variable="t2" concept="town" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_203.4" variable="p" concept="passenger" />
        <mention id="written_203.5" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
