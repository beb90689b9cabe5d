<document>
  <sentences docid="written_fk19">
    <amr id="written_fk19.1" order="1" />
    <amr id="written_fk19.2" order="2" />
    <amr id="written_fk19.3" order="3" />
    <amr id="written_fk19.4" order="4" />
    <amr id="written_fk19.5" order="5" />
    <amr id="written_fk19.6" order="6" />
    <amr id="written_fk19.7" order="7" />
    <amr id="written_fk19.8" order="8" />
    <amr id="written_fk19.9" order="9" />
    <amr id="written_fk19.10" order="10" />
    <amr id="written_fk19.11" order="11" />
    <amr id="written_fk19.12" order="12" />
    <amr id="written_fk19.13" order="13" />
    <amr id="written_fk19.14" order="14" />
    <amr id="written_fk19.15" order="15" />
    <amr id="written_fk19.16" order="16" />
    <amr id="written_fk19.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fk19.1" variable="i" concept="i" />
        <mention id="written_fk19.2" variable="i" concept="i" />
        <mention id="written_fk19.3" variable="y" concept="you" />
        <mention id="written_fk19.17" variable="i" concept="i" />
        <mention id="written_fk19.17" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fk19.3" variable="m" concept="murder-01" />
        <mention id="written_fk19.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fk19.4" variable="t" concept="this" />
        <mention id="written_fk19.6" variable="i" concept="it" />
        <mention id="written_fk19.7" variable="i" concept="it" />
        <mention id="written_fk19.12" variable="i" concept="it" />
        <mention id="written_fk19.12" variable="p" concept="program" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fk19.5" variable="f" concept="find-01" />
        <mention id="written_fk19.6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fk19.7" variable="t" concept="they" />
        <mention id="written_fk19.17" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fk19.8" variable="i" concept="it" />
        <mention id="written_fk19.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fk19.9" variable="y" concept="you" />
        <mention id="written_fk19.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fk19.13" variable="p" concept="person" />
        <mention id="written_fk19.14" variable="h2" concept="he" />
        <mention id="written_fk19.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fk19.15" variable="l" concept="lady" />
        <mention id="written_fk19.16" variable="l" concept="lady" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fk19.16" variable="p" concept="person" />
        <mention id="written_fk19.17" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
