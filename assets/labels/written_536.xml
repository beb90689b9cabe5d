<document>
  <sentences docid="written_536">
    <amr id="written_536.1" order="1" />
    <amr id="written_536.2" order="2" />
    <amr id="written_536.3" order="3" />
    <amr id="written_536.4" order="4" />
    <amr id="written_536.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_536.1" variable="a" concept="award" />
        <mention id="written_536.2" variable="i" concept="it" />
        <implicitrole id="written_536.3" parentvariable="w" parentconcept="win-01" argument="ARG1" />
        <mention id="written_536.5" variable="p" concept="prize" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_536.2" variable="p" concept="person" />
        <mention id="written_536.3" variable="h2" concept="he" />
        <mention id="written_536.5" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_536.3" variable="p" concept="person" />
        <mention id="written_536.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_536.3" variable="w" concept="win-01" />
        <mention id="written_536.4" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
