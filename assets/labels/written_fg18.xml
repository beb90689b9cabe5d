<document>
  <sentences docid="written_fg18">
    <amr id="written_fg18.1" order="1" />
    <amr id="written_fg18.2" order="2" />
    <amr id="written_fg18.3" order="3" />
    <amr id="written_fg18.4" order="4" />
    <amr id="written_fg18.5" order="5" />
    <amr id="written_fg18.6" order="6" />
    <amr id="written_fg18.7" order="7" />
    <amr id="written_fg18.8" order="8" />
    <amr id="written_fg18.9" order="9" />
    <amr id="written_fg18.10" order="10" />
    <amr id="written_fg18.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg18.1" variable="i" concept="i" />
        <mention id="written_fg18.2" variable="i" concept="i" />
        <mention id="written_fg18.3" variable="i" concept="i" />
        <mention id="written_fg18.4" variable="i" concept="i" />
        <mention id="written_fg18.5" variable="i" concept="i" />
        <mention id="written_fg18.8" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg18.1" variable="t3" concept="tip-01" />
        <mention id="written_fg18.2" variable="i2" concept="it" />
        <mention id="written_fg18.5" variable="s" concept="system" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg18.1" variable="l" concept="like-02" />
        <mention id="written_fg18.2" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg18.3" variable="p" concept="person" />
        <mention id="written_fg18.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg18.5" variable="p" concept="person" />
        <mention id="written_fg18.6" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fg18.5" variable="c2" concept="customer" />
        <mention id="written_fg18.7" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fg18.6" variable="c" concept="charge-01" />
        <mention id="written_fg18.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fg18.8" variable="m" concept="man" />
        <mention id="written_fg18.9" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fg18.10" variable="c" concept="country" />
        <mention id="written_fg18.11" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fg18.10" variable="f" concept="food" />
        <mention id="written_fg18.11" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
