<document>
  <sentences docid="written_fd22">
    <amr id="written_fd22.1" order="1" />
    <amr id="written_fd22.2" order="2" />
    <amr id="written_fd22.3" order="3" />
    <amr id="written_fd22.4" order="4" />
    <amr id="written_fd22.5" order="5" />
    <amr id="written_fd22.6" order="6" />
    <amr id="written_fd22.7" order="7" />
    <amr id="written_fd22.8" order="8" />
    <amr id="written_fd22.9" order="9" />
    <amr id="written_fd22.10" order="10" />
    <amr id="written_fd22.11" order="11" />
    <amr id="written_fd22.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd22.1" variable="c" concept="country" />
        <mention id="written_fd22.2" variable="w" concept="we" />
        <mention id="written_fd22.3" variable="w" concept="we" />
        <mention id="written_fd22.4" variable="w" concept="we" />
        <mention id="written_fd22.9" variable="w" concept="we" />
        <mention id="written_fd22.12" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd22.1" variable="o2" concept="organization" />
        <mention id="written_fd22.3" variable="t3" concept="there" />
        <implicitrole id="written_fd22.3" parentvariable="l" parentconcept="let-01" argument="ARG0" />
        <mention id="written_fd22.4" variable="t" concept="they" />
        <mention id="written_fd22.7" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fd22.5" variable="c" concept="country" />
        <mention id="written_fd22.6" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fd22.7" variable="p2" concept="person" />
        <mention id="written_fd22.8" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd22.10" variable="i" concept="i" />
        <mention id="written_fd22.10" variable="i3" concept="i" />
        <mention id="written_fd22.11" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fd22.10" variable="c" concept="country" />
        <mention id="written_fd22.10" variable="w" concept="we" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
